import type { LinkDefinition } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { CURRENCY_CODE } from "#contract/money"
import { rupeePrices } from "../form"
import type { ShopPlace, StoredVariant } from "../records"
import { newId, type ProductChange } from "./change"

interface PriceSet {
  id: string
  prices: { amount: number; currency_code: string }[]
}

export interface PriceChange {
  price_set_id: string
  /** None where the set has no price in rupees yet. A price keeps its rules. */
  price_ids: string[]
  amount: number
}

export interface PricePlan {
  created: PriceSet[]
  changed: PriceChange[]
  links: LinkDefinition[]
}

export function planPrices({ variants, shop }: ProductChange): PricePlan {
  const plan: PricePlan = { created: [], changed: [], links: [] }
  for (const { id: variant_id, wanted, shown, stored } of variants) {
    if (wanted.price === shown?.price) continue
    const change = stored && reprice(stored, wanted.price, shop)
    if (change) {
      plan.changed.push(change)
      continue
    }
    const price_set_id = newId("pset")
    const prices = [{ amount: wanted.price, currency_code: CURRENCY_CODE }]
    plan.created.push({ id: price_set_id, prices })
    plan.links.push({ [Modules.PRODUCT]: { variant_id }, [Modules.PRICING]: { price_set_id } })
  }
  return plan
}

/** `undefined` for a variant that has no price set yet. */
export function reprice(
  variant: StoredVariant,
  amount: number,
  shop: ShopPlace,
): PriceChange | undefined {
  if (!variant.price_set) return undefined
  // The dashboard asks for a price in rupees and for one in the region. Equal ones move together.
  const candidates = rupeePrices(variant, shop)
  const moving = candidates.filter(({ amount }) => amount === candidates[0]?.amount)
  return { price_set_id: variant.price_set.id, price_ids: moving.map(({ id }) => id), amount }
}
