import type { MedusaContainer } from "@medusajs/framework/types"
import type { Spec } from "#contract/specs"
import { databaseOf } from "../../database"
import { excessOf } from "../../modules/catalog/form/excess"
import { problemWith } from "../../modules/catalog/form/problems"
import { reservedNameIn } from "../../modules/catalog/form/reserved-names"
import { tidy } from "../../modules/catalog/form/tidy"
import { productMetadata } from "../../modules/catalog/present/metadata"
import type { Listing, PriceBook } from "../../modules/price-sheets/book"
import { inTurns } from "../../modules/price-sheets/in-turns"
import { readSurroundings } from "../product-form"
import { itemOf, readPricedVariants } from "./variants"

const PRODUCTS = `
  select product.id, product.handle, product.title, product.created_at, brand.handle as brand
  from product
  left join product_collection brand on brand.id = collection_id and brand.deleted_at is null
  where product.deleted_at is null
  order by lower(brand.title), lower(product.title), product.id`

const SPECS = `select id, metadata -> 'specs' as specs from product where id = any(?::text[])`

export async function readPriceBook(container: MedusaContainer): Promise<PriceBook> {
  const read_at = new Date()
  const [shop, { rows: products }] = await Promise.all([
    readSurroundings(container),
    databaseOf(container).raw<{ rows: Listing[] }>(PRODUCTS),
  ])
  return {
    ...shop.taxonomy,
    read_at,
    products,
    items: async (filter) =>
      inTurns(await readPricedVariants(container, filter), (variant) => itemOf(variant, shop)),
    specs: (productIds) => readSpecs(container, productIds),
    problemWith: (form) => excessOf(form) ?? reservedNameIn(form) ?? problemWith(tidy(form)),
  }
}

async function readSpecs(container: MedusaContainer, ids: string[]): Promise<Map<string, Spec[]>> {
  const { rows } = await databaseOf(container).raw<{ rows: { id: string; specs: unknown }[] }>(
    SPECS,
    [ids],
  )
  return new Map(rows.map(({ id, specs }) => [id, productMetadata.shape.specs.parse(specs)]))
}
