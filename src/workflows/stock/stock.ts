import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { StockReason } from "#contract/stock"
import { databaseOf } from "../../database"
import { sumOf } from "../../domain/orders/records"
import type { StockLine } from "../../domain/orders/steps"
import { requireUnits } from "../../domain/stock/shortage"
import { readMarket } from "../../queries/shop/market"
import { readReservations, type StockNeed, readStockNeeds } from "../../queries/stock/stock"

export interface StockCause {
  reason: StockReason
  by: string | null
  order_id?: string
  purchase_line_id?: string
  /** Of the phones that move, which then take their own costs. */
  imeis?: string[]
}

/** Says why counts change from here to the end of the transaction. A trigger records each change. */
export async function setStockCause(container: MedusaContainer, cause: StockCause): Promise<void> {
  await databaseOf(container).raw("select set_config('gadgethub.stock_cause', ?, true)", [
    JSON.stringify(cause),
  ])
}

export async function releaseStock(
  container: MedusaContainer,
  lines: { id: string }[],
): Promise<void> {
  const ids = (await readReservations(container, lines)).map(({ line_item_id }) => line_item_id)
  if (ids.length > 0)
    await container.resolve(Modules.INVENTORY).deleteReservationItemsByLineItem(ids)
}

/** Makes each line hold as much as its quantity, and leaves alone the ones that already do. */
export async function reserveStock(
  container: MedusaContainer,
  lines: StockLine[],
  known?: StockNeed[],
): Promise<void> {
  const [needs, reservations] = await Promise.all([
    known ?? readStockNeeds(container, lines),
    readReservations(container, lines),
  ])
  const of = <Row extends { line_item_id?: string | null }>(rows: Row[], id: string): Row[] =>
    rows.filter(({ line_item_id }) => line_item_id === id)
  const units = (rows: { quantity: unknown }[]): number => sumOf(rows, (r) => Number(r.quantity))

  const changed = lines.filter(({ id }) => units(of(needs, id)) !== units(of(reservations, id)))
  if (changed.length === 0) return
  const reserve = changed.flatMap(({ id }) => of(needs, id))
  for (const need of reserve) {
    requireUnits(need, need.free + units(of(reservations, need.line_item_id)))
  }
  await releaseStock(container, changed)
  if (reserve.length === 0) return
  await container
    .resolve(Modules.INVENTORY)
    .createReservationItems(
      reserve.map(({ title, item, level_id, on_hand, free, ...reservation }) => reservation),
    )
}

/** Adds to the units on hand, or below 0 takes from them. What is no longer counted is left out. */
export async function restock(
  container: MedusaContainer,
  goods: { inventory_item_id: string | null; quantity: number }[],
  cause: StockCause,
): Promise<void> {
  const inventory_item_id = goods.flatMap((good) => good.inventory_item_id ?? [])
  if (inventory_item_id.length === 0) return
  const inventory = container.resolve(Modules.INVENTORY)
  const { locationId } = await readMarket(container)
  const levels = await inventory.listInventoryLevels({ inventory_item_id, location_id: locationId })
  await setStockCause(container, cause)
  await inventory.adjustInventory(
    levels.map(({ inventory_item_id: inventoryItemId }) => {
      const alike = goods.filter((good) => good.inventory_item_id === inventoryItemId)
      return { inventoryItemId, locationId, adjustment: sumOf(alike, (good) => good.quantity) }
    }),
  )
}
