import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paging } from "#contract/limits"
import type { NewSale, Offer } from "#contract/offers"
import { databaseOf } from "../../database"

const OFFERS = `(
  select id, 'sale' as kind, title as name, description as terms, starts_at, ends_at, created_at,
    (select count(distinct variant.product_id)::int from price
      join product_variant_price_set link using (price_set_id) join product_variant variant on variant.id = link.variant_id
      where price_list_id = list.id and price.deleted_at is null) as count
  from price_list list where deleted_at is null and status = 'active' and type = 'sale'
  union all
  select p.id, 'code', code,
    concat(
      case method.type when 'percentage' then method.value::float || '%' else to_char(method.value, 'FM"Rs. "999,999,999') end,
      ' off', case method.target_type when 'shipping_methods' then ' delivery' end,
      case when p."limit" is not null then ', for ' || p."limit" || ' orders' end),
    starts_at, ends_at, p.created_at, p.used::int
  from promotion p
  join promotion_application_method method on method.promotion_id = p.id and method.deleted_at is null
  left join promotion_campaign campaign on campaign.id = p.campaign_id and campaign.deleted_at is null
  where p.deleted_at is null and p.status = 'active' and not is_automatic
) as offer`

const FIELDS = ["id", "kind", "name", "terms", "starts_at", "ends_at", "count"]

function offers(container: MedusaContainer): Knex.QueryBuilder {
  const database = databaseOf(container)
  return database(database.raw(OFFERS)).whereRaw("coalesce(ends_at > now(), true)")
}

export async function readOffers(
  container: MedusaContainer,
  { limit, offset }: Paging,
): Promise<{ offers: Offer[]; count: number }> {
  const [page, [all]] = await Promise.all([
    offers(container)
      .orderBy("created_at", "desc")
      .limit(limit)
      .offset(offset)
      .select<Offer[]>(FIELDS),
    offers(container).count<{ count: string }[]>(),
  ])
  return { offers: page, count: Number(all?.count) }
}

export async function readOffer(container: MedusaContainer, id: string): Promise<Offer> {
  return await offers(container).where({ id }).first<Offer>(FIELDS)
}

const OWN_PRICES = `
  select variant.id as variant_id, product.id as product_id, product.title, price
  from product
  join product_variant variant on variant.product_id = product.id and variant.deleted_at is null
  join product_variant_price_set link on link.variant_id = variant.id and link.deleted_at is null
  join own_price(link.price_set_id) price on price is not null
  where product.deleted_at is null
    and (:ids::text[] is null or product.id = any(:ids))
    and (:brand::text is null or collection_id in (select id from product_collection where handle = :brand))
    and (:category::text is null or product.id in (
      select product_id from product_category_product join product_category on id = product_category_id where handle = :category))`

interface OwnPrice {
  variant_id: string
  product_id: string
  title: string
  price: number
}

export async function readOwnPrices(
  container: MedusaContainer,
  { product_ids, brand, category }: NewSale,
): Promise<OwnPrice[]> {
  const bindings = { ids: product_ids ?? null, brand: brand ?? null, category: category ?? null }
  return (await databaseOf(container).raw<{ rows: OwnPrice[] }>(OWN_PRICES, bindings)).rows
}
