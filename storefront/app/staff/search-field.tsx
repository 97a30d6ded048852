import { Search, X } from "lucide-react"
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from "react"
import { NavigationType, useNavigate, useNavigationType } from "react-router"
import { useDebounced } from "~/lib/browser"
import { IconButton } from "~/ui/button"

export const TYPING_PAUSE_MS = 250

interface SearchFieldProps {
  label: string
  placeholder: string
  value: string
  autoFocus?: boolean
  error?: string
  onText: (text: string) => void
}

export function SearchField({ label, error, onText, ...input }: SearchFieldProps): ReactNode {
  const inputRef = useRef<HTMLInputElement>(null)

  function clear(): void {
    onText("")
    inputRef.current?.focus()
  }

  return (
    <div className="relative">
      <Search className="pointer-events-none absolute start-4 top-4 size-4 text-muted" />
      <input
        ref={inputRef}
        aria-invalid={error ? true : undefined}
        type="search"
        aria-label={label}
        dir="auto"
        autoComplete="off"
        {...input}
        onChange={(event) => onText(event.currentTarget.value)}
        onKeyDown={ignoreEnter}
        className="h-12 w-full rounded-full border border-line-strong px-11 placeholder-shown:pe-3 [&::-webkit-search-cancel-button]:hidden"
      />
      {input.value && (
        <IconButton icon={X} label="Clear" className="absolute end-0.5 top-0.5" onClick={clear} />
      )}
      {error && (
        <p role="alert" className="mt-1.5 text-sm text-danger">
          {error}
        </p>
      )}
    </div>
  )
}

interface AddressSearchProps {
  label: string
  placeholder: string
  /** What the address searches for. */
  search: string
  termOf: (typed: string) => string
  autoFocus?: boolean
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

/** For a field in which Enter must not send the form: a barcode scanner presses it, for one. */
export function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === "Enter") event.preventDefault()
}
