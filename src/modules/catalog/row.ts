import type { Variant } from "#contract/product"
import { productMetadata } from "./present/metadata"
import { presentProduct, type ProductDocument } from "./present/product"
import type { ProductRecord } from "./present/records"

/** As much of a variant as a filter looks at. */
export type Offer = Pick<Variant, "price" | "ram" | "storage" | "condition" | "available">

/** What it takes to filter, sort and search. Every server keeps all of these in memory. */
export interface ProductSummary {
  id: string
  handle: string
  title: string
  created_at: string
  brand_id: string | null
  category_ids: string[]
  demo: boolean
  /** Cheapest first. Colours at one price are one offer. */
  offers: Offer[]
  option_values: string[]
}

export interface CatalogRow {
  summary: ProductSummary
  document: ProductDocument
}

export function rowFor(record: ProductRecord, channelId: string): CatalogRow | null {
  const document = presentProduct(record, channelId)
  if (!document) return null
  const offers = document.variants.map(({ price, ram, storage, condition, available }) => ({
    price,
    ram,
    storage,
    condition,
    available,
  }))
  const summary: ProductSummary = {
    id: document.id,
    handle: document.handle,
    title: document.title,
    created_at: document.created_at,
    brand_id: record.collection_id,
    category_ids: record.categories.map(({ id }) => id).sort(),
    demo: productMetadata.parse(record.metadata ?? {}).demo,
    offers: [...new Map(offers.map((offer) => [JSON.stringify(offer), offer])).values()],
    option_values: document.options.flatMap(({ values }) => values),
  }
  return { summary, document }
}
