import { CURRENCY_CODE } from "#contract/money"
import type { StoredPrice, StoredVariant, Surroundings } from "./stored"

export function ownPrices({ price_set }: StoredVariant): StoredPrice[] {
  return (price_set?.prices ?? []).filter(({ price_list_id }) => !price_list_id)
}

/** The prices of one unit in rupees. A region's comes first, because that is what shoppers pay. */
export function rupeePrices(variant: StoredVariant, { regionId }: Surroundings): StoredPrice[] {
  return ownPrices(variant)
    .filter(
      ({ currency_code, min_quantity, price_rules }) =>
        currency_code === CURRENCY_CODE &&
        (min_quantity ?? 0) <= 1 &&
        price_rules.every(
          ({ attribute, value }) => attribute === "region_id" && value === regionId,
        ),
    )
    .sort((a, b) => b.price_rules.length - a.price_rules.length || a.id.localeCompare(b.id))
}

/** Before any price list, in whole rupees. 0 for a variant that has none. */
export function basePrice(variant: StoredVariant, shop: Surroundings): number {
  return Math.round(rupeePrices(variant, shop)[0]?.amount ?? 0)
}
