import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paging } from "#contract/limits"
import {
  MAX_DROPS,
  type PriceDrop,
  type PriceHistory,
  type StaffPriceHistory,
} from "#contract/price-history"
import { changesOf, dropOf, historyOf } from "../../domain/prices/history"
import { CATALOG } from "../../modules/catalog"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { readActorNames } from "../accounts/team"

async function isPublic(container: MedusaContainer): Promise<boolean> {
  return (await container.resolve(SHOP_SETTINGS).read()).price_history
}

/** Empty unless the owner shows histories, and shoppers can see the product. */
export async function readPublicHistory(
  container: MedusaContainer,
  variantId: string,
): Promise<PriceHistory> {
  const catalog = container.resolve(CATALOG)
  const records = (await isPublic(container)) ? await catalog.prices.of(variantId) : []
  const [product] = await catalog.byIds(records.slice(-1).map(({ product_id }) => product_id))
  return historyOf(product?.variants.some(({ id }) => id === variantId) ? records : [], Date.now())
}

export async function readStaffHistory(
  container: MedusaContainer,
  variantId: string,
  { limit, offset }: Paging,
): Promise<StaffPriceHistory> {
  const records = await container.resolve(CATALOG).prices.of(variantId)
  const changes = changesOf(records).toReversed()
  return {
    history: historyOf(records, Date.now()),
    changes: changes.slice(offset, offset + limit).map(await readActorNames(container)),
    count: changes.length,
  }
}

/** The steepest first, of what can be ordered, and one for each product. */
export async function readDrops(container: MedusaContainer): Promise<PriceDrop[]> {
  if (!(await isPublic(container))) return []
  const catalog = container.resolve(CATALOG)
  const now = Date.now()
  const falls = (await catalog.prices.fallen(now))
    .flatMap((records) => {
      const drop = dropOf(records, now)
      return drop && records[0] ? { ...records[0], ...drop } : []
    })
    .sort((a, b) => a.price / a.was - b.price / b.was)

  const products = await catalog.byIds(falls.map(({ product_id }) => product_id))
  return products
    .flatMap((product) => {
      const offered = product.variants.filter(({ available }) => available).map(({ id }) => id)
      const fall = falls.find(({ variant_id }) => offered.includes(variant_id))
      if (!fall) return []
      const { variant_id, price, was, at } = fall
      return { product: { ...product, variant_id, price }, was, at }
    })
    .sort((a, b) => a.product.price / a.was - b.product.price / b.was)
    .slice(0, MAX_DROPS)
}
