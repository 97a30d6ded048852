import { formatRupees } from "#contract/money"
import { CONDITION_LABELS, PTA_LABELS } from "#contract/product"
import type { SavedProduct, SavedVariant } from "#contract/product-form"
import type { ReactNode } from "react"
import { variantName } from "./edits"

function factsOf(variant: SavedVariant): string {
  const { sold_out, pta_status, condition, warranty, earlier_price } = variant
  const facts = [
    sold_out && "Sold out",
    pta_status && PTA_LABELS[pta_status],
    condition && CONDITION_LABELS[condition],
    warranty,
    earlier_price && `was ${formatRupees(earlier_price)}`,
  ]
  return facts.filter(Boolean).join(" · ")
}

export function ProductFacts({ sold_out, notes, colors, variants }: SavedProduct): ReactNode {
  const swatches = colors.map(({ name, hex }) => (
    <span key={name} className="me-3 inline-flex items-center gap-1.5">
      <span style={{ background: hex }} className="size-3 rounded-full border" />
      {name}
    </span>
  ))
  return (
    <dl className="txt-compact-small text-ui-fg-subtle divide-y">
      <Fact name="Marked as sold out">{sold_out ? "Yes" : "No"}</Fact>
      <Fact name="Additional notes">{notes}</Fact>
      {colors.length > 0 && <Fact name="Colors">{swatches}</Fact>}
      {variants.map((variant) => (
        <Fact key={variant.id} name={variantName(variant)}>
          {factsOf(variant)}
        </Fact>
      ))}
    </dl>
  )
}

function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-3 px-6 py-3">
      <dt className="font-medium">{name}</dt>
      <dd className="whitespace-pre-line">
        <bdi>{children || "-"}</bdi>
      </dd>
    </div>
  )
}
