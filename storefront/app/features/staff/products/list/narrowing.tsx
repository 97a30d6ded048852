import { MAX_SEARCH_LENGTH } from "#contract/limits"
import { PRODUCT_CONCERNS, type StaffCatalogPage } from "#contract/product-form"
import { useEffect, useEffectEvent, useState, type ReactNode } from "react"
import { Link, useNavigate } from "react-router"
import { useDebounced } from "~/lib/use-debounced"
import { chipClass } from "~/ui/chip"
import { TextField } from "~/ui/text-field"
import { useTask } from "../use-task"
import { CONCERN_LABELS } from "./product-row"
import { viewAddress, type View } from "./use-staff-catalog"

const TYPING_PAUSE_MS = 250

export function ProductSearch({ view }: { view: View }): ReactNode {
  const { q = "", concern } = view
  const navigate = useNavigate()
  const { task } = useTask()
  // Outside of typing, the field follows the address.
  const [typing, setTyping] = useState<string>()
  const paused = useDebounced(typing, TYPING_PAUSE_MS)
  const [focused, setFocused] = useState(false)
  if (!focused && typing?.trim() === q) setTyping(undefined)

  const search = useEffectEvent((text: string) => {
    void navigate(viewAddress({ q: text, concern }), { replace: true, ...STAY })
  })
  const dialogOpen = Boolean(task)
  useEffect(() => {
    if (paused !== undefined && !dialogOpen) search(paused.trim())
  }, [paused, dialogOpen])

  return (
    <TextField
      type="search"
      label="Find a product"
      labelHidden
      placeholder="Find a product"
      maxLength={MAX_SEARCH_LENGTH}
      value={typing ?? q}
      onText={setTyping}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    />
  )
}

/** The list is fetched by the browser, so the address can change without asking the server. */
const STAY = { preventScrollReset: true, defaultShouldRevalidate: false }

interface ConcernLinksProps {
  view: View
  counts?: StaffCatalogPage["counts"]
}

export function ConcernLinks({ view, counts }: ConcernLinksProps): ReactNode {
  return (
    <nav
      aria-label="Lists"
      className="-mx-4 -my-1 scrollbar-hidden flex gap-2 overflow-x-auto px-4 py-1"
    >
      {[undefined, ...PRODUCT_CONCERNS].map((concern) => (
        <Link
          key={concern ?? "all"}
          to={viewAddress({ q: view.q, concern })}
          replace
          {...STAY}
          aria-current={concern === view.concern ? "page" : undefined}
          className={`${chipClass(concern === view.concern)} shrink-0`}
        >
          {concern ? CONCERN_LABELS[concern] : "All"}{" "}
          <span className="font-normal tabular-nums">{counts?.[concern ?? "all"]}</span>
        </Link>
      ))}
    </nav>
  )
}
