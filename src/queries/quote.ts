import type { MedusaContainer } from "@medusajs/framework/types"
import { MedusaError } from "@medusajs/framework/utils"
import type { Quote, QuoteRequest } from "#contract/checkout"
import type { Variant } from "#contract/product"
import { presentProduct, type ProductDocument } from "../modules/catalog/present/product"
import { stockOf } from "../modules/catalog/present/variant"
import { quoteFor, type Sellable, type Sellables } from "../modules/chat-checkout/quote"
import { SHOP_SETTINGS } from "../modules/shop-settings"
import type { Market } from "./market"
import { readProducts } from "./products"

export async function readQuote(
  container: MedusaContainer,
  market: Market,
  { items, pickup }: QuoteRequest,
): Promise<Quote> {
  const [settings, records] = await Promise.all([
    container.resolve(SHOP_SETTINGS).read(),
    readProducts(container, market, { variants: { id: items.map((item) => item.variant_id) } }),
  ])
  if (pickup && !settings.pickup) {
    throw new MedusaError(
      MedusaError.Types.NOT_ALLOWED,
      "This shop does not offer pickup.",
      "pickup_not_offered",
    )
  }

  const sellables: Sellables = new Map()
  for (const record of records) {
    const product = presentProduct(record, market.channelId)
    for (const variant of record.variants) {
      const shown = product?.variants.find(({ id }) => id === variant.id)
      sellables.set(
        variant.id,
        product && shown
          ? { line: lineFor(product, shown), stock: shown.available ? stockOf(variant) : 0 }
          : "unpublished",
      )
    }
  }
  return quoteFor(items, sellables, pickup ? 0 : settings.delivery_charge)
}

function lineFor(product: ProductDocument, variant: Variant): Sellable["line"] {
  const { configuration, color, pta_status, condition, warranty } = variant
  return {
    title: product.title,
    handle: product.handle,
    image: product.colors.find(({ name }) => name === color)?.image ?? product.images[0] ?? null,
    unit_price: variant.price,
    configuration,
    color,
    pta_status,
    condition,
    warranty,
  }
}
