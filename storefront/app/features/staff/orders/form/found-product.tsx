import { formatRupees } from "#contract/money"
import { describeChoice, type Product, type Variant } from "#contract/product"
import { ChevronDown, Plus } from "lucide-react"
import type { ReactNode } from "react"
import { picturesOf } from "~/features/product/variants"
import type { TypedLine } from "./terms"

const ROW = "flex min-h-12 w-full items-center gap-2 px-3 py-2 text-start -outline-offset-2"

interface FoundProductProps {
  product: Product
  /** The best match shows its choices at once. */
  best: boolean
  onPick: (line: TypedLine) => void
}

export function FoundProduct({ product, best, onPick }: FoundProductProps): ReactNode {
  const single = product.variants.length === 1
  const choices = product.variants.map((variant) => (
    <button
      key={variant.id}
      type="button"
      disabled={!variant.available}
      className={`${ROW} enabled:hover:bg-accent-soft disabled:text-muted`}
      onClick={() => onPick(lineOf(product, variant))}
    >
      <span className="min-w-0 grow">
        {single && <bdi className="block font-semibold">{product.title}</bdi>}
        <bdi className="block">{describeChoice(variant)}</bdi>
        {variant.stock_left && <span className="text-warning">{variant.stock_left} left</span>}
      </span>
      <span className="shrink-0 tabular-nums">
        {variant.available ? formatRupees(variant.price) : "Sold out"}
      </span>
      {variant.available && <Plus className="size-4 shrink-0 text-accent" />}
    </button>
  ))
  if (single) return <li>{choices}</li>
  return (
    <li>
      <details open={best} className="group">
        <summary className={`${ROW} list-none bg-surface [&::-webkit-details-marker]:hidden`}>
          <bdi className="min-w-0 grow font-semibold">{product.title}</bdi>
          <ChevronDown className="size-4 shrink-0 text-muted group-open:[transform:scaleY(-1)]" />
        </summary>
        {choices}
      </details>
    </li>
  )
}

function lineOf(product: Product, variant: Variant): TypedLine {
  return {
    variant_id: variant.id,
    title: product.title,
    choice: describeChoice(variant),
    image: picturesOf(product, variant)[0] ?? null,
    is_phone: product.category?.handle === "phone",
    quantity: 1,
    price: String(variant.price),
  }
}
