import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { freeHandle, handleFor } from "#contract/handle"
import { CURRENCY_CODE } from "#contract/money"
import { databaseOf } from "../../database"
import { sumOf } from "../../domain/orders/records"
import { pictureAddress } from "../../domain/products/metadata"
import type { ProductRecord, StoredVariant, VariantRecord } from "../../domain/products/records"
import {
  inShopOrder,
  type StoredTaxonomyEntry,
  type Taxonomy,
} from "../../domain/products/taxonomy"
import { CATALOG } from "../../modules/catalog"
import { graph } from "../graph"
import { many, readNested } from "../nested"
import type { Market } from "../shop/market"
import { readStoredProducts, type ProductFilter } from "./stored"

/** Products with their prices and stock, from Medusa itself and not from the read model. */
export async function readProducts(
  container: MedusaContainer,
  market: Market,
  filter: ProductFilter,
  pricedFor: object = {},
): Promise<ProductRecord[]> {
  const [products, locations] = await Promise.all([
    readStoredProducts(container, filter),
    databaseOf(container)("sales_channel_stock_location")
      .where({ sales_channel_id: market.channelId, deleted_at: null })
      .pluck<string[]>("stock_location_id"),
  ])
  const variants = products.flatMap((product) => product.variants)
  const id = variants.flatMap(({ price_set }) => price_set?.id ?? [])
  const context = {
    currency_code: CURRENCY_CODE,
    ...(market.regionId && { region_id: market.regionId }),
    ...pricedFor,
  }
  const calculated =
    id.length > 0
      ? await container.resolve(Modules.PRICING).calculatePrices({ id }, { context })
      : []
  const prices = new Map(
    calculated.map((price) => [price.id, price as VariantRecord["calculated_price"]]),
  )
  return products.map((product) => ({
    ...product,
    variants: product.variants.map((variant) => ({
      ...variant,
      calculated_price: prices.get(variant.price_set?.id ?? ""),
      availability: variant.manage_inventory ? availabilityOf(variant, locations) : undefined,
    })),
  }))
}

/** As Medusa's `getVariantAvailability` counts it: a kit has as many as its scarcest part allows. */
function availabilityOf({ inventory_items }: StoredVariant, locations: string[]): number | null {
  const units = inventory_items.map(({ inventory, required_quantity }) => {
    const levels = (inventory?.location_levels ?? []).filter(({ location_id }) =>
      locations.includes(location_id),
    )
    return Math.floor(
      sumOf(levels, (level) => level.stocked_quantity - level.reserved_quantity) /
        required_quantity,
    )
  })
  return units.length > 0 ? Math.min(...units) : null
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

const TAXONOMY = `jsonb_build_array(
  ${many("product_collection", "true")}, ${many("product_category", "is_active and not is_internal")})`

/** In the shop's order, from Medusa itself and not from the read model. */
export async function readTaxonomy(container: MedusaContainer): Promise<Taxonomy> {
  const [collections, categories] = await readNested<[Collection[], Category[]]>(
    container,
    TAXONOMY,
  )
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
