import type { MedusaContainer } from "@medusajs/framework/types"
import { databaseOf } from "../../database"
import { MADE_UP_OPTION } from "../../modules/catalog/form/choices"
import { basePrice } from "../../modules/catalog/form/price"
import { unitsOnHand, unitsReserved } from "../../modules/catalog/form/stock"
import type { StoredVariant, Surroundings } from "../../modules/catalog/form/stored"
import { tidyValue } from "../../modules/catalog/form/tidy"
import { variantMetadata } from "../../modules/catalog/present/metadata"
import { byKindAndName, kindOf } from "../../modules/catalog/present/options"
import type { Item, ItemFilter } from "../../modules/price-sheets/book"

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
  { ids = [], productIds = [], skus = [] }: ItemFilter,
): Promise<PricedVariant[]> {
  const database = databaseOf(container)
  return await database.transaction(async (transaction) => {
    // PostgreSQL would spend longer compiling this than running it.
    await transaction.raw("set local jit = off")
    const bindings = { ids, productIds, skus }
    return (await transaction.raw<{ rows: PricedVariant[] }>(VARIANTS, bindings)).rows
  })
}

/** With the same price and stock as the product form shows. */
export function itemOf(variant: PricedVariant, shop: Surroundings): Omit<Item, "sale"> {
  const { id, product_id, sku } = variant
  const { earlier_price, ...facts } = variantMetadata.parse(variant.metadata ?? {})
  const chosen = variant.options
    .map(({ title, value }) => ({ title, kind: kindOf(title), value: tidyValue(title, value) }))
    .filter(({ title, value }) => value && !MADE_UP_OPTION.test(title))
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
