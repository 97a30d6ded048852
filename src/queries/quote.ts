import type { MedusaContainer } from "@medusajs/framework/types"
import type { Quote, QuoteRequest } from "#contract/checkout"
import type { Variant } from "#contract/product"
import { pictureOf, presentProduct, type ProductDocument } from "../modules/catalog/present/product"
import { stockOf } from "../modules/catalog/present/variant"
import { factsOf } from "../modules/chat-checkout/line-facts"
import { quoteFor, type Sellable, type Sellables } from "../modules/chat-checkout/quote"
import { SHOP_SETTINGS } from "../modules/shop-settings"
import { notAllowed } from "../refusals"
import { readMarket, type Market } from "./market"
import { readProducts } from "./products"

export async function readQuote(
  container: MedusaContainer,
  { items, pickup }: QuoteRequest,
  known?: Market,
): Promise<Quote> {
  const market = known ?? (await readMarket(container))
  const [settings, records] = await Promise.all([
    container.resolve(SHOP_SETTINGS).read(),
    readProducts(container, market, { variants: { id: items.map((item) => item.variant_id) } }),
  ])
  if (pickup && !settings.pickup) {
    notAllowed("This shop does not offer pickup.", "pickup_not_offered")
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
  const { title, handle } = product
  return {
    title,
    handle,
    image: pictureOf(product, variant),
    unit_price: variant.price,
    ...factsOf(variant),
  }
}
