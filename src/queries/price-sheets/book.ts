import type { MedusaContainer } from "@medusajs/framework/types"
import type { Spec } from "#contract/specs"
import { databaseOf } from "../../database"
import { excessOf } from "../../modules/catalog/form/excess"
import { problemWith } from "../../modules/catalog/form/problems"
import { reservedNameIn } from "../../modules/catalog/form/reserved-names"
import { tidy } from "../../modules/catalog/form/tidy"
import { productMetadata } from "../../modules/catalog/present/metadata"
import { isPublished } from "../../modules/catalog/present/product"
import { withAncestors } from "../../modules/catalog/taxonomy"
import type { Listing, PriceBook } from "../../modules/price-sheets/book"
import { inTurns } from "../../modules/price-sheets/in-turns"
import { readSurroundings } from "../product-form"
import { readSales } from "../sales"
import { itemOf, readPricedVariants } from "./variants"

const PRODUCTS = `
  select product.id, product.handle, product.title, product.created_at, brand.handle as brand,
    product.status, product.metadata -> 'sold_out' as sold_out,
    array(select product_category_id from product_category_product where product_id = product.id) as category_ids,
    array(select sales_channel_id from product_sales_channel
      where product_id = product.id and deleted_at is null) as channel_ids
  from product
  left join product_collection brand on brand.id = collection_id and brand.deleted_at is null
  where product.deleted_at is null
  order by lower(brand.title), lower(product.title), product.id`

interface ProductRow extends Omit<Listing, "categories" | "hidden" | "sold_out"> {
  status: string
  sold_out: unknown
  category_ids: string[]
  channel_ids: string[]
}

const COLORS = `
  select distinct value from product_option_value
  join product_option option on option.id = option_id and option.title ~* '^colou?r$'
  where product_option_value.deleted_at is null`

const SPECS = `select id, metadata -> 'specs' as specs from product where id = any(?::text[])`

export async function readPriceBook(container: MedusaContainer): Promise<PriceBook> {
  const read_at = new Date()
  const [shop, { rows }, colors] = await Promise.all([
    readSurroundings(container),
    databaseOf(container).raw<{ rows: ProductRow[] }>(PRODUCTS),
    databaseOf(container).raw<{ rows: { value: string }[] }>(COLORS),
  ])
  const products = rows.map(
    ({ status, sold_out, category_ids, channel_ids, ...product }): Listing => ({
      ...product,
      categories: withAncestors(category_ids, shop.taxonomy).map(({ handle }) => handle),
      hidden: !isPublished(
        { status, sales_channels: channel_ids.map((id) => ({ id })) },
        shop.channelId,
      ),
      sold_out: sold_out !== null && productMetadata.shape.sold_out.parse(sold_out),
    }),
  )
  return {
    ...shop.taxonomy,
    read_at,
    products,
    colors: colors.rows.map(({ value }) => value),
    async items(filter) {
      const variants = await readPricedVariants(container, filter)
      const sales = await readSales(
        container,
        variants.map(({ id }) => id),
        shop,
      )
      return inTurns(variants, (variant) => ({
        ...itemOf(variant, shop),
        sale: sales.get(variant.id) ?? null,
      }))
    },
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
