import { ChevronDown, SlidersHorizontal, X } from "lucide-react"
import { useState, type ReactNode } from "react"
import { Link, useNavigate, useNavigation } from "react-router"
import type { Sort } from "#contract/catalog"
import { localePath, t } from "#contract/language"
import { countOf } from "~/lib/count-of"
import { useLazyModule } from "~/lib/use-lazy-module"
import { Button } from "~/ui/button"
import { CHIP_ROW, chipClass } from "~/ui/chip"
import { SelectField } from "~/ui/select-field"
import { activeFilters, filterParameters, listAddress, parseFilters } from "./filters"
import type { Listing } from "./listing"

const loadDialog = (): Promise<typeof import("./filter-dialog")> => import("./filter-dialog")

/** `children` are more ways to narrow the list. */
export function Toolbar({ children, ...listing }: Listing & { children: ReactNode }): ReactNode {
  const { list, filters, results } = listing
  const [open, setOpen] = useState(false)
  const dialog = useLazyModule(loadDialog, open)
  // The list that is on its way would take this one's place, and its sheet with it.
  const isLeaving = useNavigation().state !== "idle"

  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
      <button
        type="button"
        aria-haspopup="dialog"
        aria-disabled={isLeaving || undefined}
        onClick={() => setOpen(!isLeaving)}
        className={`${chipClass(false)} aria-disabled:opacity-45`}
      >
        <SlidersHorizontal className="size-4" />
        {t("Filters")}
      </button>
      <SortSelect {...listing} />
      <p role="status" className="ms-auto text-xs text-muted md:text-sm">
        {countOf(results.count, "item")}
      </p>
      <div className={`${CHIP_ROW} basis-full empty:hidden max-md:grow md:order-last`}>
        {activeFilters(filters, results.facets).map(({ label, removal }) => (
          <Link
            key={label}
            to={listAddress(list.path, filters, removal)}
            preventScrollReset
            aria-label={t("Remove filter: {label}", { label })}
            className={`${chipClass(true)} max-w-72`}
          >
            <bdi className="truncate">{label}</bdi>
            <X className="size-4 shrink-0" />
          </Link>
        ))}
        {children}
      </div>
      {open && dialog && <dialog.FilterDialog listing={listing} onClose={() => setOpen(false)} />}
    </div>
  )
}

const LABELS: Record<Sort, string> = {
  newest: /* i18n */ "Newest first",
  price_asc: /* i18n */ "Lowest price",
  price_desc: /* i18n */ "Highest price",
}

function SortSelect({ list, filters }: Listing): ReactNode {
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
    <form action={localePath(list.path)} className="flex gap-2">
      {kept.map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <span className="relative flex items-center">
        <select
          name="sort"
          aria-label={t("Sort by")}
          value={shown.sort ?? unsorted}
          onChange={(event) => sortBy(event.target.value)}
          className={`${chipClass(false)} appearance-none pe-9`}
        >
          {filters.q && <option value="">{t("Best match")}</option>}
          {Object.entries(LABELS).map(([value, label]) => (
            <option key={value} value={value}>
              {t(label)}
            </option>
          ))}
        </select>
        <ChevronDown className="pointer-events-none absolute end-3.5 size-4" />
      </span>
      <noscript>
        <Button type="submit" variant="secondary">
          {t("Sort")}
        </Button>
      </noscript>
    </form>
  )
}

export function PhoneSelect({ list, filters, results }: Listing): ReactNode {
  const navigate = useNavigate()
  const pending = useNavigation().location
  const shown = pending ? parseFilters(new URLSearchParams(pending.search)) : filters
  const phones = results.facets.fits
  if (!list.scope.category || phones.length === 0) return null

  function choose(handle: string): void {
    const address = listAddress(list.path, filters, { fits: handle || undefined })
    void navigate(address, { preventScrollReset: true })
  }

  return (
    <SelectField
      label={t("Your phone")}
      value={shown.fits ?? ""}
      choices={[["", t("Any phone")], ...phones.map(({ value, label }) => [value, label] as const)]}
      onChoose={choose}
      className="mb-1 max-w-sm"
    />
  )
}
