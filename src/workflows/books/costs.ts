import type { MedusaContainer } from "@medusajs/framework/types"
import type { StockCost, StockCount } from "#contract/stock"
import { databaseOf } from "../../database"
import { belowHeld } from "../../domain/prices/plan/updates"
import { invalidField, notAllowed } from "../../errors"
import { readVariantNames } from "../../queries/books/purchases"
import { readCounted } from "../../queries/stock/on-hand"
import { withOrdersLocked } from "../lock"
import { isFirstAttempt } from "../orders/attempts"
import { restock } from "../stock/stock"

/** Runs a write of the books once for its key, in one transaction under the orders' lock. */
export function writeOnce(
  container: MedusaContainer,
  purpose: string,
  request: { key: string },
  work: () => Promise<void>,
): Promise<void> {
  return withOrdersLocked(container, async () => {
    if (await isFirstAttempt(container, purpose, purpose, request)) await work()
  })
}

export function countStock(
  container: MedusaContainer,
  by: string,
  request: StockCount,
): Promise<void> {
  return writeOnce(container, "count", request, async () => {
    const ids = request.lines.map(({ variant_id }) => variant_id)
    if (new Set(ids).size < ids.length) invalidField(["lines"], "One variant is on two lines.")
    const [stock, names] = [
      await readCounted(container, ids),
      await readVariantNames(container, ids),
    ]

    const goods = request.lines.map(({ variant_id, shown, counted }) => {
      const { inventory_item_id, on_hand, free } = stock.get(variant_id)!
      const name = names.get(variant_id)?.title
      if (on_hand !== shown && on_hand !== counted)
        notAllowed(
          `${name} has gone from ${shown} to ${on_hand} since you counted it. Count it again.`,
          "stock_changed",
        )
      if (counted < on_hand - free) notAllowed(`${name}: ${belowHeld(on_hand - free)}`)
      return { inventory_item_id, quantity: counted - on_hand }
    })
    await restock(
      container,
      goods.filter(({ quantity }) => quantity !== 0),
      { reason: "count", by },
    )
  })
}

/** What was sold before stays as it is. */
export function setCost(
  container: MedusaContainer,
  created_by: string,
  request: StockCost,
): Promise<void> {
  return writeOnce(container, "cost", request, async () => {
    const { inventory_item_id, location_id, on_hand } = (
      await readCounted(container, [request.variant_id])
    ).get(request.variant_id)!
    if (on_hand <= 0) notAllowed("None of it is in stock. Enter its cost with its next purchase.")
    await databaseOf(container)("stock_movement").insert({
      inventory_item_id,
      location_id,
      change: 0,
      reason: "cost",
      unit_cost: request.unit_cost,
      created_by,
    })
  })
}
