import { useState, type ReactNode } from "react"
import { CheckField } from "~/ui/choices"
import {
  at,
  everyVariant,
  nameVariantKey,
  setVariantValues,
  shared,
  within,
  type ProductDraft,
  type Selection,
} from "../draft/draft"
import { MANY_CONFIGURATIONS } from "./configurations"
import type { DraftProps } from "./section"
import { PriceField } from "./variants"

interface Row {
  name: string
  selected: Selection
}

/** The quick dialog's fields. The first is ready to be typed over. */
export function PriceList(props: DraftProps): ReactNode {
  const { draft, edit } = props
  // Rows would otherwise merge under the thumb, as soon as two prices were typed alike.
  const [rows] = useState(() => rowsOf(draft))

  return rows.map(({ name, selected }, index) => (
    <div key={index} role="group" aria-label={name} className="-mb-2 flex items-start gap-4">
      <PriceField
        {...props}
        label={name}
        selected={selected}
        autoFocus={index === 0}
        onFocus={(event) => event.currentTarget.select()}
        className="min-w-0 grow"
      />
      {(rows.length > 1 || draft.variants.some(({ sold_out }) => sold_out)) && (
        <div className="mt-8 shrink-0 text-sm">
          <CheckField
            label="Sold Out"
            checked={shared(draft.variants.filter(selected), "sold_out") ?? false}
            onCheck={(sold_out) => edit((old) => setVariantValues(old, selected, { sold_out }))}
          />
        </div>
      )}
    </div>
  ))
}

/** One for each configuration, or for each of its colours where their prices differ. */
function rowsOf(draft: ProductDraft): Row[] {
  const rows = draft.configurations.flatMap((configuration): Row[] => {
    const variants = draft.variants.filter(within(configuration))
    if (shared(variants, "price") === undefined) {
      return variants.map((each) => ({ name: nameVariantKey(draft, each), selected: at(each) }))
    }
    const name = nameVariantKey(draft, { configuration: configuration.key, color: null })
    return [{ name: name || "Price (PKR)", selected: within(configuration) }]
  })
  const alike = rows.length >= MANY_CONFIGURATIONS && shared(draft.variants, "price")
  return alike ? [{ name: "Price of All (PKR)", selected: everyVariant }, ...rows] : rows
}
