import { LOW_STOCK } from "#contract/limits"
import type { Variant } from "#contract/product"
import { variantMetadata } from "./metadata"
import { presentChoice, type KnownOption } from "./options"
import type { VariantRecord } from "./records"

/** 0 for a variant without a price in rupees, which is not for sale. */
export function priceOf(variant: VariantRecord): number {
  return Math.round(variant.calculated_price?.calculated_amount ?? 0)
}

/** How many can be ordered, or `null` where stock sets no limit. */
export function stockOf(variant: VariantRecord): number | null {
  if (!variant.manage_inventory || variant.allow_backorder) return null
  return Math.max(variant.availability ?? 0, 0)
}

export function presentVariant(
  variant: VariantRecord,
  options: KnownOption[],
  productSoldOut: boolean,
): Variant {
  const { sold_out, earlier_price, ...facts } = variantMetadata.parse(variant.metadata ?? {})
  const price = priceOf(variant)
  const stock = stockOf(variant)
  const available = !productSoldOut && !sold_out && stock !== 0
  const beforeSale = variant.calculated_price?.original_amount ?? 0
  const earlier = Math.round(beforeSale > price ? beforeSale : earlier_price)
  return {
    id: variant.id,
    ...presentChoice(variant, options),
    ...facts,
    price,
    earlier_price: earlier > price ? earlier : null,
    available,
    stock_left: available && stock !== null && stock <= LOW_STOCK ? stock : null,
  }
}
