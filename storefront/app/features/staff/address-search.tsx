import { useEffect, useEffectEvent, useState, type ReactNode } from "react"
import { NavigationType, useNavigate, useNavigationType } from "react-router"
import { useDebounced } from "~/lib/use-debounced"
import { SearchField, TYPING_PAUSE_MS } from "./search-field"

interface AddressSearchProps {
  label: string
  placeholder: string
  /** What the address searches for. */
  search: string
  termOf: (typed: string) => string
  /** While a dialog is in the address, which a search would close. */
  paused?: boolean
  addressOf: (search: string) => string
}

/** A search box whose words are kept in the address. */
export function AddressSearch(props: AddressSearchProps): ReactNode {
  const { search, termOf, addressOf, paused, ...field } = props
  const navigate = useNavigate()
  const [box, setBox] = useState({ search, text: search })
  // Typing replaces the address. Any other change of it, as by Back, fills the box.
  const typed = useNavigationType() === NavigationType.Replace
  if (box.search !== search) setBox({ search, text: typed ? box.text : search })

  const term = useDebounced(termOf(box.text), TYPING_PAUSE_MS)
  const show = useEffectEvent((next: string) => {
    if (next === search) return
    const quietly = { replace: true, preventScrollReset: true, defaultShouldRevalidate: false }
    void navigate(addressOf(next), quietly)
  })
  useEffect(() => {
    if (!paused) show(term)
  }, [paused, term])

  return <SearchField {...field} value={box.text} onText={(text) => setBox({ search, text })} />
}
