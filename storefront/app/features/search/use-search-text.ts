import { useState } from "react"
import { useLocation } from "react-router"

/** What is in the box: the words of the results on show, until the shopper types others. */
export function useSearchText(): [string, (text: string) => void] {
  const { pathname, search } = useLocation()
  const searched = new URLSearchParams(search).get("q") ?? ""
  const page = `${pathname} ${searched}`
  const [typed, setTyped] = useState({ page, text: searched })
  if (typed.page !== page) setTyped({ page, text: searched })
  return [typed.text, (text) => setTyped({ page, text })]
}
