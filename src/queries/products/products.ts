import type { MedusaContainer } from "@medusajs/framework/types"
import {
  ContainerRegistrationKeys,
  getVariantAvailability,
  QueryContext,
} from "@medusajs/framework/utils"
import { freeHandle, handleFor } from "#contract/handle"
import { CURRENCY_CODE } from "#contract/money"
import { databaseOf } from "../../database"
import { pictureAddress } from "../../domain/products/metadata"
import type { ProductRecord } from "../../domain/products/records"
import {
  inShopOrder,
  type StoredTaxonomyEntry,
  type Taxonomy,
} from "../../domain/products/taxonomy"
import { CATALOG } from "../../modules/catalog"
import { graph } from "../graph"
import type { Market } from "../shop/market"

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
  pricedFor: object = {},
): Promise<ProductRecord[]> {
  const pricing = QueryContext({
    currency_code: CURRENCY_CODE,
    region_id: market.regionId,
    ...pricedFor,
  })
  const products = await graph<ProductRecord>(container, {
    entity: "product",
    fields: [...PRODUCT_FIELDS, "updated_at", "variants.updated_at", "variants.calculated_price.*"],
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

/** A shorter search has to be a whole SKU, or "15" would find every "15-…". */
const SHORTEST_START = 3

/** The ids of the products that have a SKU which starts so, in any case. Only staff search by it. */
export async function productsWithSku(container: MedusaContainer, typed = ""): Promise<string[]> {
  const sku = typed.trim().toLowerCase()
  if (!sku) return []
  return await databaseOf(container)("product_variant")
    .whereNull("deleted_at")
    .whereRaw(sku.length < SHORTEST_START ? "lower(sku) = ?" : "starts_with(lower(sku), ?)", [sku])
    .distinct()
    .pluck<string[]>("product_id")
}

export const ENTITIES = {
  product: "product",
  brand: "product_collection",
  category: "product_category",
}

export type HandleKind = keyof typeof ENTITIES

/** It stays free only under `handleLock`. `claimed` are those that are about to be taken. */
export async function findFreeHandle(
  container: MedusaContainer,
  kind: HandleKind,
  name: string,
  claimed: string[] = [],
): Promise<string> {
  const handle = handleFor(name, kind)
  const [holders, earlier] = await Promise.all([
    graph<{ handle: string }>(container, {
      entity: ENTITIES[kind],
      fields: ["handle"],
      filters: { handle: { $like: `${handle}%` } },
    }),
    kind === "product" ? container.resolve(CATALOG).handlesFrom(handle) : [],
  ])
  return freeHandle(handle, [...holders.map((holder) => holder.handle), ...earlier, ...claimed])
}

type Collection = Record<"id" | "handle" | "title", string> & {
  metadata: { logo?: unknown } | null
}
type Category = StoredTaxonomyEntry & { parent_category_id: string | null }

/** In the shop's order, from Medusa itself and not from the read model. */
export async function readTaxonomy(container: MedusaContainer): Promise<Taxonomy> {
  const [collections, categories] = await Promise.all([
    graph<Collection>(container, {
      entity: "product_collection",
      fields: ["id", "handle", "title", "metadata"],
    }),
    graph<Category>(container, {
      entity: "product_category",
      fields: ["id", "handle", "name", "parent_category_id"],
      filters: { is_active: true, is_internal: false },
    }),
  ])
  return inShopOrder({
    brands: collections.map(({ id, handle, title, metadata }) => ({
      id,
      handle,
      name: title,
      logo: pictureAddress.parse(metadata?.logo) ?? undefined,
    })),
    categories: categories.map(({ id, handle, name, parent_category_id }) => ({
      id,
      handle,
      name,
      parent_id: parent_category_id,
    })),
  })
}
