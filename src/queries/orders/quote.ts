import type {
  CreateOrderLineItemDTO,
  MedusaContainer,
  ProductDTO,
  ProductVariantDTO,
} from "@medusajs/framework/types"
import type { CartItem, PricedLine, Quote, QuoteLine, QuoteRequest } from "#contract/checkout"
import type { Variant } from "#contract/product"
import { offGoods, promotionQuoteOf, type AppliedPromotion } from "../../domain/orders/promotions"
import {
  canBeBought,
  quoteFor,
  withPromotions,
  type Sellable,
  type Sellables,
} from "../../domain/orders/quote"
import { factsOf } from "../../domain/orders/records"
import {
  pictureOf,
  presentProduct,
  stockOf,
  type ProductDocument,
} from "../../domain/products/public-product"
import type { ProductRecord } from "../../domain/products/records"
import { itemsOf, shortageOf, type RequestedLine } from "../../domain/stock/shortage"
import { notAllowed } from "../../errors"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { graph } from "../graph"
import { readProducts } from "../products/products"
import { readMarket, type Market } from "../shop/market"
import { findCustomer, readSalePromotions, type Customer } from "./promotions"

export async function readQuote(
  container: MedusaContainer,
  { items, pickup }: QuoteRequest,
  { market: known, customer }: { market?: Market; customer?: Customer } = {},
): Promise<Quote> {
  const market = known ?? (await readMarket(container))
  // A price list may be for a group of customers, or from a quantity on.
  const readAlike = async ([quantity, alike]: [number, CartItem[]]): Promise<
    (ProductRecord & { wanted: string[] })[]
  > => {
    const id = alike.map(({ variant_id }) => variant_id)
    const pricing = { quantity, ...(customer && { customer: { groups: customer.groups } }) }
    const records = await readProducts(container, market, { variants: { id } }, pricing)
    return records.map((each) => ({ ...each, wanted: id }))
  }
  const [settings, ...groups] = await Promise.all([
    container.resolve(SHOP_SETTINGS).read(),
    ...Array.from(
      Map.groupBy(items, ({ quantity }) => quantity),
      readAlike,
    ),
  ])
  if (pickup && !settings.pickup) {
    notAllowed("This shop does not offer pickup.", "pickup_not_offered")
  }

  const sellables: Sellables = new Map()
  for (const record of groups.flat()) {
    const product = presentProduct(record, market.channelId)
    for (const variant of record.variants.filter(({ id }) => record.wanted.includes(id))) {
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

/** What a shopper would pay: with their own prices, and with promotions. */
export async function readShoppersQuote(
  container: MedusaContainer,
  request: QuoteRequest & { customer_id?: string },
  market?: Market,
): Promise<{ quote: Quote; applied: AppliedPromotion[] }> {
  const customer = await findCustomer(container, request.customer_id)
  const [goods, { delivery_charge }] = await Promise.all([
    readQuote(container, request, { market, customer }),
    container.resolve(SHOP_SETTINGS).read(),
  ])
  const lines = goods.items.filter(canBeBought).map(({ variant_id, quantity, unit_price }) => ({
    id: variant_id,
    variant_id,
    quantity,
    unit_price,
  }))
  // Worked out as for a delivery, so that choosing pickup changes nothing but that charge.
  const sale = await readSalePromotions(container, {
    lines,
    delivery_charge,
    customer,
    code: request.code,
  })
  const all = request.pickup ? sale.applied.map((each) => ({ ...each, delivery: 0 })) : sale.applied
  const applied = all.filter((each) => offGoods([each]) + each.delivery > 0)
  const { code_problem, takes_code } = sale.quote
  return {
    applied,
    quote: withPromotions(goods, { ...promotionQuoteOf(applied), code_problem, takes_code }),
  }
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

/** What the shop says today about each variant that is claimed. */
export async function quoteLines(
  container: MedusaContainer,
  claims: RequestedLine[],
): Promise<QuoteLine[]> {
  const items = itemsOf(claims)
  if (items.length === 0) return []
  return (await readQuote(container, { items })).items
}

/** Refuses what is deleted, unpublished, sold out or short, and names each such line. */
export async function requireAvailable(
  container: MedusaContainer,
  claims: RequestedLine[],
): Promise<PricedLine[]> {
  const goods = await quoteLines(container, claims)
  const causes = goods.flatMap((line) => {
    const claim = claims.find(({ variant_id }) => variant_id === line.variant_id)
    return shortageOf(line, claim?.title)
  })
  if (causes.length > 0) notAllowed(causes.join(" "))
  return goods.filter(canBeBought)
}

const OF_VARIANT = ["id", "title", "sku", "barcode"]
const OF_PRODUCT = [
  "id",
  "title",
  "subtitle",
  "description",
  "handle",
  "discountable",
  "type.id",
  "type.value",
  "collection.title",
]

// Medusa stores the type's id too, though its input type doesn't name it.
type LineDetails = Partial<CreateOrderLineItemDTO> & { product_type_id?: string }

type VariantRecord = ProductVariantDTO & { product: ProductDTO }

/**
 * By variant: what Medusa keeps of it on an order's line, for its dashboard and its exports. Its own
 * `prepareLineItemData` does this only inside its workflows, and is not exported.
 */
export async function readLineDetails(
  container: MedusaContainer,
  variantIds: string[],
): Promise<Map<string, LineDetails>> {
  const variants = await graph<VariantRecord>(container, {
    entity: "product_variant",
    fields: [...OF_VARIANT, ...OF_PRODUCT.map((field) => `product.${field}`)],
    filters: { id: variantIds },
    // One that is deleted between the quote and here is refused when its order is confirmed.
    withDeleted: true,
  })
  return new Map(variants.map((variant) => [variant.id, detailsOf(variant)]))
}

function detailsOf({ product, ...variant }: VariantRecord): LineDetails {
  return {
    subtitle: variant.title,
    variant_title: variant.title,
    variant_sku: variant.sku ?? undefined,
    variant_barcode: variant.barcode ?? undefined,
    product_id: product.id,
    product_title: product.title,
    product_subtitle: product.subtitle ?? undefined,
    product_description: product.description ?? undefined,
    product_handle: product.handle,
    product_type_id: product.type?.id,
    product_type: product.type?.value,
    product_collection: product.collection?.title,
    is_discountable: product.discountable,
  }
}
