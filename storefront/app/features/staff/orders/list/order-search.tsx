import { searchTermOf } from "#contract/order-search"
import { useEffect, useEffectEvent, useState, type ReactNode } from "react"
import { NavigationType, useNavigate, useNavigationType } from "react-router"
import { useDebounced } from "~/lib/use-debounced"
import { SearchField } from "../search-field"
import { viewAddress, type DeskView } from "./desk-view"

const TYPING_PAUSE_MS = 250

export function OrderSearch({ view: { tab, search } }: { view: DeskView }): ReactNode {
  const navigate = useNavigate()
  const [box, setBox] = useState({ search, text: search })
  // Typing replaces the address. Any other change of it, as by Back, fills the box.
  const typed = useNavigationType() === NavigationType.Replace
  if (box.search !== search) setBox({ search, text: typed ? box.text : search })

  const term = useDebounced(searchTermOf(box.text), TYPING_PAUSE_MS)
  const show = useEffectEvent((next: string) => {
    if (next === search) return
    const quietly = { replace: true, preventScrollReset: true, defaultShouldRevalidate: false }
    void navigate(viewAddress({ tab, search: next }), quietly)
  })
  useEffect(() => show(term), [term])

  return (
    <SearchField
      label="Search orders"
      placeholder="Search, or paste a message"
      value={box.text}
      onText={(text) => setBox({ search, text })}
    />
  )
}
