import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { Paging } from "#contract/limits"
import type { StockMovement, StockMovementPage } from "#contract/stock"
import { databaseOf } from "../database"
import { notFound } from "../refusals"
import { readMarket } from "./market"
import { readSigners } from "./signers"

export type MovementQuery = Paging & { variant_id: string }

const MOVEMENT = `json_strip_nulls(json_build_object(
  'change', change, 'reason', reason, 'order_id', order_id, 'order_number', o.display_id,
  'by', movement.created_by, 'at', movement.created_at)) as movement`

/** Those at the shop's location. A kit has those of all its parts. */
export async function readStockMovements(
  container: MedusaContainer,
  { variant_id, limit, offset }: MovementQuery,
): Promise<StockMovementPage> {
  const database = databaseOf(container)
  const [variants, { locationId }, signed] = await Promise.all([
    container.resolve(Modules.PRODUCT).listProductVariants({ id: variant_id }),
    readMarket(container),
    readSigners(container),
  ])
  if (variants.length === 0) notFound("variant_id: No variant has this id.")
  const items = database("product_variant_inventory_item")
    .where({ variant_id, deleted_at: null })
    .select("inventory_item_id")
  const all = database({ movement: "stock_movement" })
    .where({ location_id: locationId })
    .whereIn("inventory_item_id", items)
  const [rows, [counted]] = await Promise.all([
    all
      .clone()
      .leftJoin({ o: "order" }, "o.id", "order_id")
      .orderBy("movement.id", "desc")
      .limit(limit)
      .offset(offset)
      .select<{ movement: StockMovement }[]>(database.raw(MOVEMENT)),
    all.clone().count<{ count: string }[]>(),
  ])
  return {
    movements: rows.map(({ movement }) =>
      signed({ ...movement, at: new Date(movement.at).toISOString() }),
    ),
    count: Number(counted?.count),
  }
}
