import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils"
import { databaseOf } from "../../database"
import {
  adjustmentsOf,
  checkAdjustment,
  isKept,
  reversalOf,
  withoutUndone,
} from "../../domain/orders/adjustments"
import { describeEntry, describeReturn } from "../../domain/orders/events"
import { moneyEntriesOf, paymentsOf } from "../../domain/orders/payments"
import {
  sumOf,
  type ChangeRecord,
  type CollectionRecord,
  type OrderRecord,
} from "../../domain/orders/records"
import { lastReturnOf } from "../../domain/orders/returns"
import { statusOf, unitsReturned } from "../../domain/orders/status"
import { isOut } from "../../domain/stock/imeis"
import { requireUnits } from "../../domain/stock/shortage"
import { notAllowed } from "../../errors"
import { SHIPPING } from "../../modules/shipping"
import { readChanges, readCollections, readOrderMoney } from "../../queries/orders/order"
import { readImeiRecords } from "../../queries/stock/imeis"
import { readStockNeeds } from "../../queries/stock/stock"
import { alreadySold, unreturnImeis } from "../stock/imeis"
import { restock } from "../stock/stock"
import { changeOrder } from "./change-order"

/**
 * Undoes a payment, a refund, an adjustment or a return. What one form recorded has one key: a
 * refund takes its adjustment with it, and a return both. Gives what was undone, in words.
 */
export async function undoEntry(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  id: string,
): Promise<string[]> {
  const [collections, all] = await Promise.all([
    readCollections(container, order.id),
    readChanges(container, order.id),
  ])
  const changes = withoutUndone(all)
  const movements = moneyEntriesOf(collections)
  const adjustments = adjustmentsOf(order, changes, movements)
  const returned = lastReturnOf(changes)
  const isReturn = returned?.id === id
  const isAdjustment = adjustments.some((each) => each.id === id)
  const entry =
    isReturn || isAdjustment
      ? changes.find((each) => each.id === id)
      : movements.find((each) => each.id === id)
  if (!entry) notAllowed("This order has no such entry that can be undone. Look at it again.")

  if (entry.metadata?.method === "trade_in")
    notAllowed("This is a trade-in. To give the phone back, return its purchase.")
  const key = isAdjustment ? undefined : entry.metadata?.key
  const isPart = (part: { id: string; metadata?: Record<string, unknown> | null }): boolean =>
    part.id === id || (key !== undefined && part.metadata?.key === key)
  const money = movements.filter(isPart).map((movement) => movement.id)
  const parts = changes.filter(isPart)
  const credits = adjustments.filter((each) => parts.some((part) => part.id === each.id))

  await eraseMoney(container, order, collections, money)
  if (typeof key === "string") await container.resolve(SHIPPING).forgetSettlement(key)
  for (const change of parts.filter((part) => credits.some((each) => each.id === part.id))) {
    await undoAdjustment(container, order, by, change, isReturn ? undefined : returned)
  }
  if (isReturn) await undoReturn(container, order, by, returned)
  return [
    ...(isReturn ? describeReturn(returned, order).map((line) => `The return of ${line}`) : []),
    ...paymentsOf(collections)
      .filter((payment) => money.includes(payment.id))
      .map(describeEntry),
    ...credits.map(describeEntry),
  ]
}

/** An opposite entry would put money that never moved into the totals of two days. */
async function eraseMoney(
  container: MedusaContainer,
  order: OrderRecord,
  collections: CollectionRecord[],
  ids: string[],
): Promise<void> {
  const service = container.resolve(Modules.PAYMENT)
  const isErased = ({ id }: { id: string }): boolean => ids.includes(id)
  for (const { id, payments } of collections) {
    const captures = payments.flatMap((payment) => payment.captures)
    const refunds = payments.flatMap((payment) => payment.refunds)
    if (captures.some(isErased)) {
      if (refunds.length > 0) notAllowed("A refund was made out of this payment. Undo that first.")
      if (captures.length > 1) {
        notAllowed("This payment was captured in parts in the dashboard. Record a refund instead.")
      }
      await container.resolve(ContainerRegistrationKeys.LINK).delete({
        [Modules.PAYMENT]: { payment_collection_id: id },
      })
      await service.softDeletePaymentCollections([id])
    } else if (refunds.some(isErased)) {
      await service.deleteRefunds(refunds.filter(isErased).map((refund) => refund.id))
      const refunded_amount = sumOf(refunds, (refund) => (isErased(refund) ? 0 : refund.amount))
      await service.updatePaymentCollections(id, { refunded_amount } as object)
    }
  }

  const orders = container.resolve(Modules.ORDER)
  const booked = order.transactions
    .filter(({ reference_id }) => ids.includes(reference_id ?? ""))
    .map(({ id }) => id)
  if (booked.length === 0) return
  // Medusa takes a transaction out of the summary of its own version only.
  await databaseOf(container)("order_transaction")
    .whereIn("id", booked)
    .update({ version: order.version })
  await orders.softDeleteOrderTransactions(booked)
}

async function undoAdjustment(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  change: ChangeRecord,
  returned: ChangeRecord | undefined,
): Promise<void> {
  if (statusOf(order) === "cancelled" && !isKept(change)) {
    notAllowed("The order was cancelled after this entry, and costs nothing with it or without.")
  }
  const tookBack = returned?.actions.some(({ reference }) => reference === "Return")
  if (returned && tookBack && returned.version > change.version) {
    notAllowed("A later return was worked out with this entry. Undo that first.")
  }
  const actions = reversalOf(order, change)
  const amount = sumOf(actions, (action) => Number(action.amount))
  if (amount > 0)
    checkAdjustment(await readOrderMoney(container, order.id), { kind: "discount", amount })
  const metadata = { undoes: change.id }
  await changeOrder(container, { order_id: order.id, created_by: by, metadata, actions })
}

/** Medusa has no action that takes a receipt back, so the line's counts are set. */
async function undoReturn(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  change: ChangeRecord,
): Promise<void> {
  const { id: order_id } = order
  const receipt = change.actions.find(({ action }) => action.startsWith("RECEIVE_"))!
  const line = order.items.find(({ id }) => id === receipt.details?.reference_id)!
  const quantity = Number(receipt.details?.quantity)
  const return_id = String(change.return_id)
  const restocked = receipt.action === "RECEIVE_RETURN_ITEM"

  const orders = container.resolve(Modules.ORDER)
  const counts = restocked
    ? (["return_received_quantity"] as const)
    : (["return_dismissed_quantity", "written_off_quantity"] as const)
  const lowered = counts.map((count) => [count, Number(line.detail[count]) - quantity] as const)
  await orders.updateOrderItem(line.detail.id, Object.fromEntries(lowered))
  const data = { status: "canceled", canceled_at: new Date() } as object
  await orders.updateReturns([{ selector: { id: return_id }, data }])
  // It changes nothing, and makes Medusa work the summary out again.
  const details = { reference_id: line.id, quantity: Number(line.quantity) }
  await changeOrder(container, {
    ...{ order_id, created_by: by, metadata: { undoes: change.id } },
    actions: [{ action: "ITEM_UPDATE", details }, ...reversalOf(order, change)],
  })

  const returned = unitsReturned(line) - quantity
  await unreturnImeis(container, order_id, line.id, { return_id, returned })
  const wereBack = order.imeis.filter(
    (each) => each.line_id === line.id && each.outcome === "returned",
  )
  const now = await readImeiRecords(container, { imei: wereBack.map(({ imei }) => imei) })
  // One that came back unnamed has been marked as returned by its next sale.
  const resold = now.filter((each) => each.order_id !== order_id && isOut(each))
  const own = now.filter((each) => each.line_id === line.id)
  const isBack = (imei: string): boolean =>
    returned > 0 && own.some((each) => each.imei === imei && each.outcome === "returned")
  for (const record of resold) if (!isBack(record.imei)) alreadySold(record)

  if (!restocked) return
  const needs = await readStockNeeds(container, [{ ...line, quantity }])
  for (const need of needs) requireUnits(need, need.free)
  const goods = needs.map((need) => ({ ...need, quantity: -need.quantity }))
  await restock(container, goods, { reason: "undo", by, order_id })
}
