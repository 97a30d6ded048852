import { keepPreviousData, useQuery } from "@tanstack/react-query"
import { useId, useState, type ReactNode, type SubmitEvent } from "react"
import { useNavigate } from "react-router"
import type { Facets, FacetValue } from "#contract/catalog"
import { t } from "#contract/language"
import { MAX_PRICE } from "#contract/limits"
import { parseRupees } from "#contract/money"
import { plainDigits } from "#contract/text"
import { catalogQuery, FACETS, type Facet, type Scope } from "~/entities/product/queries"
import { useDebounced } from "~/lib/browser"
import { countOf } from "~/lib/count-of"
import { useBackToClose } from "~/lib/use-back-to-close"
import { Button } from "~/ui/button"
import { chipClass, Choice } from "~/ui/chip"
import { Dialog } from "~/ui/dialog"
import { catalogParameters, listAddress, unfiltered, wholeNumber, type Filters } from "./filters"
import type { Listing } from "./listing"

const TYPING_PAUSE_MS = 150

interface FilterDialogProps {
  listing: Listing
  onClose: () => void
}

/** The counts follow each choice, and the list changes once, so that Back undoes it in one step. */
export function FilterDialog({ listing, onClose }: FilterDialogProps): ReactNode {
  const { list, filters, results } = listing
  const formId = useId()
  const navigate = useNavigate()
  const { dismiss } = useBackToClose(onClose)
  const [draft, setDraft] = useState<Filters>({ ...filters, page: undefined })
  const [clearings, setClearings] = useState(0)
  const counted = useDebounced(draft, TYPING_PAUSE_MS)
  const { data = results, isError } = useQuery({
    ...catalogQuery(catalogParameters(list.scope, counted)),
    placeholderData: keepPreviousData,
  })

  function apply(event: SubmitEvent): void {
    event.preventDefault()
    void navigate(listAddress(list.path, draft, {}), { replace: true, preventScrollReset: true })
    onClose()
  }

  function clear(): void {
    setDraft(unfiltered(draft))
    setClearings(clearings + 1)
  }

  const footer = (
    <div className="flex gap-2">
      <Button variant="secondary" onClick={clear}>
        {t("Clear All")}
      </Button>
      <Button type="submit" form={formId} className="grow">
        <span aria-live="polite">
          {t("Show {items}", { items: isError ? t("items") : countOf(data.count, "item") })}
        </span>
      </Button>
    </div>
  )
  return (
    <Dialog title={t("Filters")} shape="drawer" footer={footer} onClose={dismiss}>
      <form id={formId} onSubmit={apply} className="grid grid-cols-1 gap-6">
        <FilterFields
          key={clearings}
          scope={list.scope}
          offered={results.facets}
          counts={data.facets}
          filters={draft}
          onChange={(change) => setDraft({ ...draft, ...change })}
        />
      </form>
    </Dialog>
  )
}

const LEGENDS: Record<Facet, string> = {
  category: /* i18n */ "Category",
  brand: /* i18n */ "Brand",
  ram: /* i18n */ "RAM",
  storage: /* i18n */ "Storage",
  condition: /* i18n */ "Condition",
  pta: /* i18n */ "PTA status",
}

interface FilterFieldsProps {
  scope: Scope
  offered: Facets
  counts: Facets
  filters: Filters
  onChange: (change: Partial<Filters>) => void
}

function FilterFields(props: FilterFieldsProps): ReactNode {
  const { scope, offered, counts, filters, onChange } = props
  return (
    <>
      <Group legend={t("Price")}>
        <PriceField
          label={t("Min")}
          value={filters.min_price}
          least={0}
          hint={counts.price?.min}
          onChange={(min_price) => onChange({ min_price })}
        />
        <PriceField
          label={t("Max")}
          value={filters.max_price}
          least={1}
          hint={counts.price?.max}
          onChange={(max_price) => onChange({ max_price })}
        />
      </Group>
      {FACETS.map((facet) => {
        const chosen = filters[facet]
        const state = { offered: offered[facet], counts: counts[facet], allowed: scope[facet] }
        const options = facetOptions({ ...state, chosen })
        if (options.length === 0) return null
        return (
          <Group key={facet} legend={t(LEGENDS[facet])}>
            {options.map(({ value, label, count }) => (
              <Option
                key={value}
                label={label}
                count={count}
                checked={chosen.includes(value)}
                onChange={(on) =>
                  onChange({ [facet]: on ? [...chosen, value] : chosen.filter((v) => v !== value) })
                }
              />
            ))}
          </Group>
        )
      })}
      <Group legend={t("Availability")}>
        <Option
          label={t("In stock")}
          count={counts.in_stock}
          checked={filters.in_stock ?? false}
          onChange={(on) => onChange({ in_stock: on || undefined })}
        />
        {(offered.on_sale > 0 || filters.on_sale) && (
          <Option
            label={t("On sale")}
            count={counts.on_sale}
            checked={filters.on_sale ?? false}
            onChange={(on) => onChange({ on_sale: on || undefined })}
          />
        )}
      </Group>
    </>
  )
}

function Group({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 text-sm font-semibold">{legend}</legend>
      <div className="flex flex-wrap gap-2">{children}</div>
    </fieldset>
  )
}

interface OptionProps {
  label: string
  count: number
  checked: boolean
  onChange: (checked: boolean) => void
}

function Option({ label, count, checked, onChange }: OptionProps): ReactNode {
  return (
    <Choice
      type="checkbox"
      checked={checked}
      disabled={count === 0 && !checked}
      onChange={(event) => onChange(event.target.checked)}
      className={`${chipClass(checked)} peer-disabled:opacity-40`}
    >
      <bdi className="truncate">{label}</bdi>{" "}
      <span className="text-xs font-normal text-muted tabular-nums">{count}</span>
    </Choice>
  )
}

interface PriceFieldProps {
  label: string
  value: number | undefined
  least: number
  /** The list's own lowest or highest price. */
  hint: number | undefined
  onChange: (value: number | undefined) => void
}

function PriceField({ label, value, least, hint, onChange }: PriceFieldProps): ReactNode {
  const [typed, setTyped] = useState(String(value ?? ""))
  const isUnreadable = typed.trim() !== "" && (parseRupees(typed) ?? -1) < least

  function change(text: string): void {
    setTyped(plainDigits(text))
    onChange(wholeNumber(String(parseRupees(text)), MAX_PRICE))
  }

  return (
    <label className="min-w-0 flex-1 text-xs text-muted">
      {t("{label} (Rs.)", { label })}
      <input
        ref={(input) =>
          input?.setCustomValidity(isUnreadable ? t("Enter a price, like 50000.") : "")
        }
        inputMode="numeric"
        autoComplete="off"
        value={typed}
        placeholder={hint?.toLocaleString("en-US")}
        onChange={(event) => change(event.target.value)}
        className="mt-1 h-11 w-full rounded-md border border-line-strong px-3 text-base text-ink tabular-nums"
      />
    </label>
  )
}

interface FacetState {
  /** The values when the dialog opened. They keep their places, so nothing moves under a thumb. */
  offered: FacetValue[]
  counts: FacetValue[]
  chosen: string[]
  /** The list's own limit on this facet, if it has one. */
  allowed?: string[]
}

/** A facet's checkboxes: none where there would be nothing to choose between. */
export function facetOptions({ offered, counts, chosen, allowed }: FacetState): FacetValue[] {
  const known = [...offered, ...counts]
  const options = [...new Set([...known.map(({ value }) => value), ...chosen])]
    .filter((value) => allowed?.includes(value) ?? true)
    .map((value) => ({
      value,
      label: known.find((each) => each.value === value)?.label ?? value,
      count: counts.find((each) => each.value === value)?.count ?? 0,
    }))
  return options.length > 1 || chosen.length > 0 ? options : []
}
