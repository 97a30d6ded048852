import { LOW_STOCK } from "#contract/limits"
import { formatRupees } from "#contract/money"
import type { ProductConcern, StaffProduct } from "#contract/product-form"
import type { ReactNode } from "react"
import { Picture } from "~/ui/picture"
import { Tags, type Tag } from "~/ui/tags"
import { ProductControls } from "../product-controls"

export const CONCERN_LABELS: Record<ProductConcern, string> = {
  hidden: "Hidden",
  low_stock: "Low stock",
  no_photo: "No photo",
}

const LABELS_BESIDE_PLENTY = { ...CONCERN_LABELS, low_stock: "A variant is low" }

export function ProductRow({ product }: { product: StaffProduct }): ReactNode {
  const { title, image, price, stock, sold_out, concerns, brand, category } = product
  const labels = (stock ?? 0) > LOW_STOCK ? LABELS_BESIDE_PLENTY : CONCERN_LABELS
  const warnings = [...(sold_out ? ["Sold out"] : []), ...concerns.map((each) => labels[each])]
  const tags = warnings.map((text): Tag => ({ tone: "warning", text }))
  if (stock) tags.push({ tone: "neutral", text: `${stock} in stock` })
  return (
    <li className="flex gap-3 py-3">
      <Picture src={image} alt="" sizes="64px" className="size-16 shrink-0 rounded-md bg-surface" />
      <div className="min-w-0 grow">
        <h2 className="line-clamp-2 text-sm font-semibold">
          <bdi>{title}</bdi>
        </h2>
        <div className="flex items-center justify-between gap-1">
          <p className="min-w-0 text-sm">
            <bdi className="block truncate text-xs text-muted">{(brand ?? category)?.name}</bdi>
            <span className="tabular-nums">{price ? formatRupees(price) : "No price"}</span>
          </p>
          <ProductControls product={product} className="-me-1.5 shrink-0" />
        </div>
        <Tags quiet tags={tags} />
      </div>
    </li>
  )
}
