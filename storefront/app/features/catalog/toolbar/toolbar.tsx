import { SlidersHorizontal, X } from "lucide-react"
import { useState, type ReactNode } from "react"
import { Link } from "react-router"
import { countOf } from "~/lib/count-of"
import { useLazyModule } from "~/lib/use-lazy-module"
import { chipClass } from "~/ui/chip"
import { activeFilters } from "../active-filters"
import { listAddress } from "../filters"
import type { Listing } from "../listing"
import { SortSelect } from "./sort-select"

const loadSheet = (): Promise<typeof import("./filter-sheet")> => import("./filter-sheet")

export function Toolbar(listing: Listing): ReactNode {
  const { list, filters, results } = listing
  const [open, setOpen] = useState(false)
  const sheet = useLazyModule(loadSheet, open)

  return (
    <div className="flex flex-wrap items-center gap-2">
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className={chipClass(false)}
      >
        <SlidersHorizontal className="size-4" />
        Filters
      </button>
      <SortSelect {...listing} />
      <p role="status" className="ms-auto text-xs text-muted md:order-last md:text-sm">
        {countOf(results.count, "item")}
      </p>
      {activeFilters(filters, results.facets).map(({ label, removal }) => (
        <Link
          key={label}
          to={listAddress(list.path, filters, removal)}
          preventScrollReset
          aria-label={`Remove filter: ${label}`}
          className={`${chipClass(true)} max-w-full`}
        >
          <bdi className="truncate">{label}</bdi>
          <X className="size-4 shrink-0" />
        </Link>
      ))}
      {open && sheet && <sheet.FilterSheet listing={listing} onClose={() => setOpen(false)} />}
    </div>
  )
}
