import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { MedusaContainer } from "@medusajs/framework/types"
import { excessOf } from "#contract/product-rules"
import type { Spec } from "#contract/specs"
import { databaseOf } from "../../database"
import type {
  LookupProduct,
  LookupVariant,
  PriceLookup,
  VariantFilter,
} from "../../domain/prices/lookup"
import { flatMapInSlices } from "../../domain/prices/slices"
import { basePrice, unitsOnHand, unitsReserved } from "../../domain/products/form"
import { productMetadata, variantMetadata } from "../../domain/products/metadata"
import { normalizeForm, normalizeValue, PLACEHOLDER_OPTION } from "../../domain/products/normalize"
import { byKindAndName, kindOf } from "../../domain/products/options"
import { isPublished } from "../../domain/products/public-product"
import type { ShopPlace, StoredVariant } from "../../domain/products/records"
import { withAncestors } from "../../domain/products/taxonomy"
import { issueWith, reservedNameIn } from "../../domain/products/validation"
import { forList } from "../nested"
import { readShopContext } from "../products/form"
import { readSales } from "./sales"

const PRODUCTS = `
  select product.id, product.handle, product.title, product.created_at, brand.handle as brand,
    product.status, product.metadata -> 'sold_out' as sold_out,
    array(select product_category_id from product_category_product where product_id = product.id) as category_ids,
    array(select sales_channel_id from product_sales_channel
      where product_id = product.id and deleted_at is null) as channel_ids
  from product
  left join product_collection brand on brand.id = collection_id and brand.deleted_at is null
  where product.deleted_at is null and (:all or product.id in (
    select product_id from product_variant where id = any(:variantIds::text[])))
  order by lower(brand.title), lower(product.title), product.id`

interface ProductRow extends Omit<LookupProduct, "categories" | "hidden" | "sold_out"> {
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

/** With `variantIds`, it knows only those and their products, which is enough for rows that name nothing else. */
export async function readPriceLookup(
  container: MedusaContainer,
  variantIds?: string[],
): Promise<PriceLookup> {
  const read_at = new Date()
  const context = readShopContext(container)
  const [shop, named, { rows }, colors] = await Promise.all([
    context,
    variantIds && readItems(container, { ids: variantIds }, context),
    databaseOf(container).raw<{ rows: ProductRow[] }>(PRODUCTS, {
      all: !variantIds,
      variantIds: variantIds ?? [],
    }),
    variantIds ? { rows: [] } : databaseOf(container).raw<{ rows: { value: string }[] }>(COLORS),
  ])
  const products = rows.map(
    ({ status, sold_out, category_ids, channel_ids, ...product }): LookupProduct => ({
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
    items: async (filter) => named ?? readItems(container, filter, context),
    specs: (productIds) => readSpecs(container, productIds),
    problemWith: (form) =>
      excessOf(form) ?? reservedNameIn(form) ?? issueWith(normalizeForm(form))?.message,
  }
}

async function readItems(
  container: MedusaContainer,
  filter: VariantFilter,
  place: Promise<ShopPlace>,
): Promise<LookupVariant[]> {
  const reading = readPricedVariants(container, filter)
  const { ids = [], productIds = [], skus = [] } = filter
  const all = productIds.length + skus.length > 0 ? (await reading).map(({ id }) => id) : ids
  const [variants, shop, sales] = await Promise.all([
    reading,
    place,
    place.then((known) => readSales(container, all, known)),
  ])
  return flatMapInSlices(variants, (variant) => ({
    ...toLookupVariant(variant, shop),
    sale: sales.get(variant.id) ?? null,
  }))
}

async function readSpecs(container: MedusaContainer, ids: string[]): Promise<Map<string, Spec[]>> {
  if (ids.length === 0) return new Map()
  const { rows } = await databaseOf(container).raw<{ rows: { id: string; specs: unknown }[] }>(
    SPECS,
    [ids],
  )
  return new Map(rows.map(({ id, specs }) => [id, productMetadata.shape.specs.parse(specs)]))
}

export interface PricedVariant extends StoredVariant {
  product_id: string
  sku: string | null
  options: { option_id: string; title: string; value: string }[]
}

// SQL, because Medusa's Query takes ten seconds over a thousand products. It only reads.
const VARIANTS = `
  select variant.id, product_id, title, sku, variant_rank, metadata, manage_inventory, allow_backorder,
    (select coalesce(json_agg(json_build_object(
        'option_id', option.id, 'title', option.title, 'value', value.value)), '[]')
      from product_variant_option chosen
      join product_option_value value on value.id = chosen.option_value_id and value.deleted_at is null
      join product_option option on option.id = value.option_id and option.deleted_at is null
      where chosen.variant_id = variant.id) as options,
    (select json_build_object('id', link.price_set_id, 'prices', (
        select coalesce(json_agg(json_build_object(
          'id', price.id, 'amount', amount, 'currency_code', currency_code, 'min_quantity', min_quantity,
          'price_rules', (
            select coalesce(json_agg(json_build_object('attribute', attribute, 'value', value)), '[]')
            from price_rule where price_id = price.id and deleted_at is null))), '[]')
        from price
        where price_set_id = link.price_set_id and price_list_id is null and deleted_at is null))
      from product_variant_price_set link
      where link.variant_id = variant.id and link.deleted_at is null limit 1) as price_set,
    (select coalesce(json_agg(json_build_object(
        'inventory_item_id', link.inventory_item_id, 'required_quantity', required_quantity,
        'inventory', json_build_object('location_levels', (
          select coalesce(json_agg(json_build_object('location_id', location_id,
            'stocked_quantity', stocked_quantity, 'reserved_quantity', reserved_quantity)), '[]')
          from inventory_level
          where inventory_item_id = link.inventory_item_id and deleted_at is null)))), '[]')
      from product_variant_inventory_item link
      where link.variant_id = variant.id and link.deleted_at is null) as inventory_items
  from product_variant variant
  where deleted_at is null and id in (
    select unnest(:ids::text[])
    union select id from product_variant where product_id = any(:productIds::text[]) and deleted_at is null
    union select id from product_variant
      where cardinality(:skus::text[]) > 0 and lower(sku) in (select unnest(:skus::text[])))
  order by product_id, variant_rank, id`

export async function readPricedVariants(
  container: MedusaContainer,
  { ids = [], productIds = [], skus = [] }: VariantFilter,
): Promise<PricedVariant[]> {
  const read = async (database: Knex): Promise<PricedVariant[]> =>
    (await database.raw<{ rows: PricedVariant[] }>(VARIANTS, { ids, productIds, skus })).rows
  return await forList(container, [...ids, ...productIds, ...skus], read)
}

/** With the same price and stock as the product form shows. */
export function toLookupVariant(
  variant: PricedVariant,
  shop: ShopPlace,
): Omit<LookupVariant, "sale"> {
  const { id, product_id, sku } = variant
  const { earlier_price, ...facts } = variantMetadata.parse(variant.metadata ?? {})
  const chosen = variant.options
    .map(({ title, value }) => ({
      title,
      kind: kindOf(title),
      value: normalizeValue(title, value),
    }))
    .filter(({ title, value }) => value && !PLACEHOLDER_OPTION.test(title))
    .sort((a, b) => byKindAndName(a.title, b.title))
  const valueOf = (wanted: string): string | null =>
    chosen.find(({ kind }) => kind === wanted)?.value ?? null
  const byName = (some: typeof chosen): Record<string, string> =>
    Object.fromEntries(some.map(({ title, value }) => [title, value]))
  return {
    ...{ id, product_id, sku, ...facts },
    options: byName(chosen.filter(({ kind }) => kind !== "color")),
    others: byName(chosen.filter(({ kind }) => kind === "other")),
    ram: valueOf("ram"),
    storage: valueOf("storage"),
    color: valueOf("color"),
    price: basePrice(variant, shop) || null,
    stock: unitsOnHand(variant, shop),
    reserved: unitsReserved(variant),
  }
}
