import type { OrderStep } from "#contract/desk"
import { CURRENCY_CODE } from "#contract/money"
import type { OrderStatus } from "#contract/order"
import { notAllowed } from "../../errors"
import { trackingOf } from "../shipping/tracking"
import { imeisOf } from "../stock/imeis"
import { creditedAs, creditOf } from "./adjustments"
import type { Action, OrderRecord } from "./records"
import { liveParcels, sentParcels, statusOf, unitsReturned, unsent } from "./status"
import { customerOf, linesOf } from "./view"

const COMES_AFTER: Record<OrderStatus, OrderStatus[]> = {
  new: [],
  confirmed: ["new"],
  dispatched: ["confirmed"],
  delivered: ["dispatched"],
  cancelled: ["new", "confirmed", "dispatched"],
}

const NEXT_STEP_MESSAGES: Record<OrderStatus, string> = {
  new: "This order is new. Confirm it first.",
  confirmed: "This order is confirmed. It can be dispatched or cancelled.",
  dispatched: "This order is dispatched. It can be delivered, or cancelled if it came back.",
  delivered: "This order is delivered. Record a return if something came back.",
  cancelled: "This order was cancelled. The shopper may have sent another in its place.",
}

export function requireStatus(status: OrderStatus, allowed: OrderStatus[]): void {
  if (!allowed.includes(status)) notAllowed(NEXT_STEP_MESSAGES[status])
}

export function requireStep(from: OrderStatus, to: OrderStatus): void {
  requireStatus(from, [...COMES_AFTER[to], to])
}

export function checkUndo(
  order: OrderRecord,
  step: OrderStatus,
): asserts step is Exclude<OrderStatus, "new"> {
  const status = statusOf(order)
  if (step !== status) notAllowed(`This order is ${status} now, not ${step}. Look at it again.`)
  if (step === "new") notAllowed("This order is new, so it has no step to undo. Cancel it instead.")
  if (order.status === "archived") notAllowed("This order was archived, so its steps stay.")
  const isReturning = order.items.some(
    (line) => unitsReturned(line) + Number(line.detail.return_requested_quantity) > 0,
  )
  if (isReturning) notAllowed("This order has a return. Undo or cancel that first.")
  if (step === "delivered") return
  if (isPartlyHandedOver(order) || sentParcels(order).some(({ shipped_at }) => shipped_at)) {
    notAllowed("A parcel was marked as shipped or delivered in the dashboard, which has to stay.")
  }
  if (creditedAs(order, "Kept") !== 0) {
    notAllowed("The shop has kept money on this cancelled order. Undo that first.")
  }
}

export function unfulfillActions({ items }: OrderRecord): Action[] {
  return items.flatMap(({ id, detail }): Action[] => {
    const quantity = Number(detail.fulfilled_quantity) - Number(detail.shipped_quantity)
    const details = { reference_id: id, quantity }
    return quantity > 0 ? [{ action: "CANCEL_ITEM_FULFILLMENT", details }] : []
  })
}

function isPartlyHandedOver(order: OrderRecord): boolean {
  const cameBack = order.items.some((line) => unitsReturned(line) > 0)
  return cameBack || liveParcels(order).some(({ delivered_at }) => delivered_at)
}

/** Unpacks each line, and writes the total off so that Medusa too knows an advance to be owed. */
export function cancelActions(order: OrderRecord): Action[] {
  if (isPartlyHandedOver(order)) {
    notAllowed("A part of this order was delivered or returned. Settle the rest in the dashboard.")
  }
  return [...unfulfillActions(order), creditOf(order, order.money.total, "Cancellation")]
}

export interface StockLine {
  id: string
  variant_id?: string | null
  title: string
  quantity: number
}

export function unsentLines(order: OrderRecord): StockLine[] {
  return linesOf(order)
    .map((line) => ({
      id: line.id,
      variant_id: line.variant_id,
      title: line.title,
      quantity: unsent(line),
    }))
    .filter(({ quantity }) => quantity > 0)
}

export function requireAllSent(order: OrderRecord): void {
  const [line] = unsentLines(order)
  if (line) notAllowed(`${line.title} has not been sent yet. Fulfil it in the dashboard first.`)
}

export function requireAddress(order: OrderRecord): void {
  const { phone, address } = customerOf(order)
  const lacking = [!phone && "phone number", !address && "address"].filter(Boolean)
  if (lacking.length > 0) {
    notAllowed(`A courier needs the customer's ${lacking.join(" and ")}. Edit the order first.`)
  }
}

/** A second dispatch is let through only if it says nothing that the first one didn't. */
export function requireSameParcel(order: OrderRecord, step: OrderStep): void {
  const sent = trackingOf(order)
  const { courier = sent.courier, tracking_number = sent.tracking_number, imeis = {} } = step
  const same =
    courier === sent.courier &&
    tracking_number === sent.tracking_number &&
    Object.entries(imeis).every(([id, numbers]) =>
      numbers.every((imei) => imeisOf(order, id).includes(imei)),
    )
  if (!same) notAllowed("This order was already dispatched, with other details.")
}

/** Format 1 let an order be made in any region. The desk would show its sums as rupees. */
export function requireRupees({ currency_code }: OrderRecord): void {
  if (currency_code === CURRENCY_CODE) return
  notAllowed(
    `This order is in ${currency_code.toUpperCase()}, and the desk works in rupees. Handle it in the dashboard.`,
  )
}
