import { LOW_STOCK } from "#contract/limits"
import { isUsed, type Variant } from "#contract/product"
import type { Rating } from "#contract/reviews"
import type { TaxonomyEntry } from "#contract/taxonomy"
import { productMetadata, variantMetadata } from "../products/metadata"
import {
  documentOf,
  isPublished,
  picturesOf,
  stockOf,
  type ProductDocument,
} from "../products/public-product"
import type { ProductRecord } from "../products/records"
import { withAncestors, type Taxonomy } from "../products/taxonomy"
import { searchTextOf, type SearchText } from "./search-words"
import { phoneNamesIn } from "./suggestions"

/** As much of a variant as a filter looks at. */
export interface Offer extends Pick<
  Variant,
  "price" | "ram" | "storage" | "condition" | "available" | "pta_status" | "earlier_price"
> {
  /** The words of each option that may name a phone, if it has any. */
  names?: string[][]
}

/** What it takes to filter, sort and search. Every server keeps all of these in memory. */
export interface ProductSummary {
  id: string
  handle: string
  title: string
  created_at: string
  brand_id: string | null
  category_ids: string[]
  demo: boolean
  /** The ids of the phones that it fits. */
  fits: string[]
  /** Cheapest first. Colours at one price are one offer. */
  offers: Offer[]
  option_values: string[]
  /** From shoppers, for whatever reason. The rest is for the staff's list. */
  hidden: boolean
  image: string | null
  stock: number | null
  low_stock: boolean
}

export interface CatalogRow {
  summary: ProductSummary
  /** `null` while the product is hidden. */
  document: ProductDocument | null
  /** Also of a hidden product, for its history. */
  prices: { variant_id: string; price: number }[]
  /** Is not stored, but makes the row count as changed by what shoppers don't see, such as a SKU. */
  unseen: unknown
}

export interface ReviewSummary {
  rating: Rating
  /** Changes whenever the reviews do, since a cached page holds the newest. */
  digest: string
}

export function rowFor(
  record: ProductRecord,
  channelId: string,
  reviews?: ReviewSummary,
): CatalogRow {
  const document = documentOf(record)
  const hidden = !document || !isPublished(record, channelId)
  const { demo, fits } = productMetadata.parse(record.metadata ?? {})
  const offers = (document?.variants ?? []).map((variant): Offer => {
    const { price, earlier_price, ram, storage, condition, pta_status, available } = variant
    const names = phoneNamesIn(variant, document?.options ?? [])
    return {
      price,
      earlier_price,
      ram,
      storage,
      condition,
      pta_status,
      available,
      ...(names.length > 0 && { names }),
    }
  })
  const summary: ProductSummary = {
    id: record.id,
    handle: record.handle,
    title: record.title,
    created_at: new Date(record.created_at).toISOString(),
    brand_id: record.collection_id,
    category_ids: record.categories.map(({ id }) => id).sort(),
    demo,
    fits,
    offers: [...new Map(offers.map((offer) => [JSON.stringify(offer), offer])).values()],
    option_values: document?.options.flatMap(({ values }) => values) ?? [],
    hidden,
    image: picturesOf(record)[0] ?? document?.colors.find(({ image }) => image)?.image ?? null,
    ...stockFacts(record),
  }
  const prices = document?.variants.map(({ id, price }) => ({ variant_id: id, price })) ?? []
  const variants = record.variants
    .map(({ id, updated_at, availability }) => [id, updated_at, availability])
    .sort()
  const unseen = [record.updated_at, variants, hidden && document, reviews?.digest]
  return {
    summary,
    document: hidden ? null : { ...document, rating: reviews?.rating },
    prices,
    unseen,
  }
}

function stockFacts({ variants }: ProductRecord): Pick<ProductSummary, "stock" | "low_stock"> {
  const counts = variants.flatMap((variant) => stockOf(variant) ?? [])
  // There is only ever one of a used phone, and no more can be ordered.
  const restocked = variants.filter(
    ({ metadata }) => !isUsed(variantMetadata.parse(metadata ?? {})),
  )
  return {
    stock: counts.length > 0 ? counts.reduce((sum, count) => sum + count) : null,
    low_stock: restocked.some((variant) => (stockOf(variant) ?? Infinity) <= LOW_STOCK),
  }
}

/** A product's summary, made ready to be filtered and searched. */
export interface IndexEntry extends ProductSummary {
  brand: TaxonomyEntry | null
  categories: TaxonomyEntry[]
  mystery: boolean
  text: SearchText
}

export function toIndexEntry(summary: ProductSummary, taxonomy: Taxonomy): IndexEntry {
  const entry = ({ handle, name }: TaxonomyEntry): TaxonomyEntry => ({ handle, name })
  const [brand = null] = taxonomy.brands.filter(({ id }) => id === summary.brand_id).map(entry)
  const categories = withAncestors(summary.category_ids, taxonomy).map(entry)
  const conditions = summary.offers.flatMap(({ condition }) => condition ?? [])
  return {
    ...summary,
    brand,
    categories,
    mystery: /mystery\s+box/i.test(summary.title),
    text: searchTextOf(summary.title, brand ? [brand, ...categories] : categories, [
      ...summary.option_values,
      ...conditions,
    ]),
  }
}

/** A new phone comes back into stock. A used one that is sold doesn't. */
export function isSoldUsedPhone({ offers }: IndexEntry): boolean {
  return offers.every((offer) => isUsed(offer) && !offer.available)
}

export function newestFirst(a: IndexEntry, b: IndexEntry): number {
  const later = a.created_at === b.created_at ? a.id > b.id : a.created_at > b.created_at
  return later ? -1 : 1
}
