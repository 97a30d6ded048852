import { formatRupees } from "#contract/money"
import type { Product, Variant } from "#contract/product"
import type { ReactNode } from "react"
import { Saving } from "~/features/product/saving"
import { countOf } from "~/lib/count-of"

/** The configuration that Add would add, and what the product costs. */
export function CardOffer({ product, variant }: { product: Product; variant: Variant }): ReactNode {
  const others = new Set(product.variants.map(({ configuration }) => configuration)).size - 1
  const hasRange = product.variants.some(
    ({ configuration, price }) => configuration !== null || price !== product.price,
  )
  // When the cheapest is sold out, the one on show costs more than the price that leads.
  const leads = variant.price === product.price
  const shown = [variant.configuration, !leads && formatRupees(variant.price)].filter(Boolean)
  return (
    <>
      {shown.length > 0 && (
        <p className="mt-0.5 flex flex-wrap gap-x-1.5 text-xs text-muted">
          <bdi className="line-clamp-2 max-w-full">{shown.join(" · ")}</bdi>
          {others > 0 && <span>{`+${countOf(others, "more variant")}`}</span>}
        </p>
      )}
      <p className="mt-1.5 font-semibold tabular-nums">
        {hasRange && <span className="text-xs font-normal text-muted">From </span>}
        {formatRupees(product.price)}
      </p>
      {leads && <Saving variant={variant} className="text-xs" />}
    </>
  )
}
