import type { Sort } from "#contract/catalog"
import { ChevronDown } from "lucide-react"
import type { ReactNode } from "react"
import { useNavigate, useNavigation } from "react-router"
import { Button } from "~/ui/button"
import { chipClass } from "~/ui/chip"
import { filterParameters, listAddress, parseFilters } from "../filters"
import type { Listing } from "../listing"

const LABELS: Record<Sort, string> = {
  newest: "Newest first",
  price_asc: "Lowest price",
  price_desc: "Highest price",
}

export function SortSelect({ list, filters }: Listing): ReactNode {
  const navigate = useNavigate()
  // The choice shows at once, while its page is still on the way.
  const pending = useNavigation().location
  const shown = pending ? parseFilters(new URLSearchParams(pending.search)) : filters
  const kept = filterParameters({ ...filters, sort: undefined, page: undefined })
  const unsorted = filters.q ? "" : "newest"

  function sortBy(value: string): void {
    const sort = value === unsorted ? undefined : (value as Sort)
    void navigate(listAddress(list.path, filters, { sort }), { preventScrollReset: true })
  }

  return (
    <form action={list.path} className="flex gap-2">
      {kept.map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <span className="relative flex items-center">
        <select
          name="sort"
          aria-label="Sort by"
          value={shown.sort ?? unsorted}
          onChange={(event) => sortBy(event.target.value)}
          className={`${chipClass(false)} appearance-none pe-9`}
        >
          {filters.q && <option value="">Best match</option>}
          {Object.entries(LABELS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <ChevronDown className="pointer-events-none absolute end-3.5 size-4" />
      </span>
      <noscript>
        <Button type="submit" variant="secondary">
          Sort
        </Button>
      </noscript>
    </form>
  )
}
