import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paging } from "#contract/limits"
import type { StockItem, StockPage, StockQuery, StockValue } from "#contract/stock"
import { databaseOf } from "../../database"
import { timeOf } from "../../domain/orders/records"
import { notAllowed } from "../../errors"
import { readMarket } from "../shop/market"
import { readStockNeeds, type StockNeed } from "./stock"

// The oldest unit on hand came with the latest arrival at which, counting back, there are enough.
const ITEMS = `(
  select variant.id as variant_id, product.id as product_id, product.title, variant.title as choice, variant.sku, variant_rank,
    (select count(*) from product_variant where product_id = product.id and deleted_at is null) > 1 as has_choices,
    level.stocked_quantity::int as on_hand, level.reserved_quantity::int as reserved,
    coalesce(last.pool_units, 0)::float as costed, coalesce(last.pool_worth, 0)::float as worth,
    (select max(created_at) from (
        select created_at, sum(change) over (order by id desc) as so_far from stock_movement
        where inventory_item_id = level.inventory_item_id and change > 0 and order_id is null
      ) as arrivals where so_far >= level.stocked_quantity and level.stocked_quantity > 0) as since
  from product_variant variant
  join product on product.id = variant.product_id and product.deleted_at is null
  join product_variant_inventory_item link on link.variant_id = variant.id and link.deleted_at is null and required_quantity = 1
  join inventory_level level on level.inventory_item_id = link.inventory_item_id and location_id = ? and level.deleted_at is null
  left join lateral (
    select pool_units, pool_worth from stock_movement where inventory_item_id = level.inventory_item_id order by id desc limit 1
  ) as last on true
  where variant.deleted_at is null and variant.manage_inventory and not exists (
    select from product_variant_inventory_item where variant_id = variant.id and id <> link.id and deleted_at is null)
) as item`

type Sums = Record<"on_hand" | "costed" | "worth", number>
type Row = Omit<StockItem, "name" | "since"> &
  Sums & { title: string; choice: string; has_choices: boolean; since: Date | null }

export async function readStock(
  container: MedusaContainer,
  { q, variant_id, sort, limit, offset }: StockQuery & Paging,
  withCosts: boolean,
): Promise<StockPage> {
  const database = databaseOf(container)
  const all = database(database.raw(ITEMS, [(await readMarket(container)).locationId]))
  for (const word of q?.split(/\s+/) ?? [])
    all.whereRaw("strpos(lower(concat_ws(' ', title, choice, sku)), lower(?)) > 0", [word])
  if (variant_id) all.whereIn("variant_id", variant_id)
  else if (!q) all.where("on_hand", ">", 0)

  const [rows, sums] = await Promise.all([
    all
      .clone()
      .orderByRaw(
        `${sort === "age" ? "since, " : ""}lower(title), product_id, variant_rank, variant_id`,
      )
      .limit(limit)
      .offset(offset)
      .select<Row[]>(),
    all.first<Sums & { count: number }>(
      database.raw(
        "count(*)::int, coalesce(sum(on_hand), 0)::float as on_hand, coalesce(sum(costed), 0) as costed, coalesce(sum(worth), 0) as worth",
      ),
    ),
  ])

  const valueOf = ({ on_hand, costed, worth }: Sums): Omit<StockValue, "unit_cost"> => ({
    worth,
    units_without_cost: on_hand - costed,
  })
  const items = rows.map((row): StockItem => ({
    variant_id: row.variant_id,
    product_id: row.product_id,
    name: row.has_choices ? `${row.title} (${row.choice})` : row.title,
    on_hand: row.on_hand,
    reserved: row.reserved,
    since: row.since && timeOf(row.since),
    ...(withCosts && {
      value: {
        ...valueOf(row),
        unit_cost: row.costed > 0 ? Math.round(row.worth / row.costed) : null,
      },
    }),
  }))
  return {
    items,
    count: sums.count,
    totals: { on_hand: sums.on_hand, ...(withCosts && { value: valueOf(sums) }) },
  }
}

/** The one inventory item of each variant, with its units. Refuses a kit, and what is not counted. */
export async function readCounted(
  container: MedusaContainer,
  variantIds: string[],
): Promise<Map<string, StockNeed>> {
  const needs = await readStockNeeds(
    container,
    [...new Set(variantIds)].map((id) => ({ id, variant_id: id, title: id, quantity: 1 })),
  )
  const byVariant = Map.groupBy(needs, ({ line_item_id }) => line_item_id)
  return new Map(
    variantIds.map((id) => {
      const [need, another] = byVariant.get(id) ?? []
      if (!need) notAllowed(`Variant ${id} is not in the shop, or its stock is not counted.`)
      if (another || need.quantity !== 1)
        notAllowed(`Variant ${id} is a kit. Use its parts instead.`)
      return [id, need]
    }),
  )
}
