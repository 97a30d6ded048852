import type { Facets } from "#contract/catalog"
import type { ReactNode } from "react"
import { chipClass, Choice } from "~/ui/chip"
import type { Scope } from "../catalog-query"
import { FACETS, type Facet, type Filters } from "../filters"
import { facetOptions } from "./facet-options"
import { PriceField } from "./price-field"

const LEGENDS: Record<Facet, string> = {
  category: "Category",
  brand: "Brand",
  ram: "RAM",
  storage: "Storage",
  condition: "Condition",
}

interface FilterFieldsProps {
  scope: Scope
  offered: Facets
  counts: Facets
  filters: Filters
  onChange: (change: Partial<Filters>) => void
}

export function FilterFields(props: FilterFieldsProps): ReactNode {
  const { scope, offered, counts, filters, onChange } = props
  return (
    <>
      <Group legend="Price">
        <PriceField
          label="Min"
          value={filters.min_price}
          hint={counts.price?.min}
          onChange={(min_price) => onChange({ min_price })}
        />
        <PriceField
          label="Max"
          value={filters.max_price}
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
          <Group key={facet} legend={LEGENDS[facet]}>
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
      <Group legend="Availability">
        <Option
          label="In stock"
          count={counts.in_stock}
          checked={filters.in_stock ?? false}
          onChange={(on) => onChange({ in_stock: on || undefined })}
        />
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
