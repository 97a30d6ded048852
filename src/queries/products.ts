import type { MedusaContainer } from "@medusajs/framework/types"
import {
  ContainerRegistrationKeys,
  getVariantAvailability,
  QueryContext,
} from "@medusajs/framework/utils"
import { CURRENCY_CODE } from "#contract/money"
import type { ProductRecord } from "../modules/catalog/present/records"
import { graph } from "./graph"
import type { Market } from "./market"

export const PRODUCT_FIELDS = [
  "id",
  "handle",
  "title",
  "description",
  "status",
  "thumbnail",
  "metadata",
  "created_at",
  "collection_id",
  "categories.id",
  "sales_channels.id",
  "images.url",
  "images.rank",
  "options.id",
  "options.title",
  "variants.options.option_id",
  "variants.options.value",
  "variants.id",
  "variants.variant_rank",
  "variants.metadata",
  "variants.manage_inventory",
  "variants.allow_backorder",
]

/** Products with their prices and stock, from Medusa itself and not from the read model. */
export async function readProducts(
  container: MedusaContainer,
  market: Market,
  filters: { id: string[] } | { variants: { id: string[] } },
): Promise<ProductRecord[]> {
  const pricing = QueryContext({ currency_code: CURRENCY_CODE, region_id: market.regionId })
  const products = await graph<ProductRecord>(container, {
    entity: "product",
    fields: [...PRODUCT_FIELDS, "variants.calculated_price.*"],
    filters,
    context: { variants: { calculated_price: pricing } },
  })

  const counted = products.flatMap(({ variants }) => variants).filter((v) => v.manage_inventory)
  if (counted.length > 0) {
    const stock = await getVariantAvailability(container.resolve(ContainerRegistrationKeys.QUERY), {
      variant_ids: counted.map(({ id }) => id),
      sales_channel_id: market.channelId,
    })
    for (const variant of counted) variant.availability = stock[variant.id]?.availability
  }
  return products
}
