import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules, OrderWorkflowEvents } from "@medusajs/framework/utils"
import type { UndoInput } from "#contract/desk"
import type { OrderStatus } from "#contract/order"
import { creditedAs, creditOf } from "../../domain/orders/adjustments"
import type { OrderRecord } from "../../domain/orders/records"
import { liveParcels, sentParcels } from "../../domain/orders/status"
import { checkUndo, unfulfillActions, unsentLines } from "../../domain/orders/steps"
import { parcelStateOf, trackingOf } from "../../domain/shipping/tracking"
import { readOrder } from "../../queries/orders/order"
import { releaseStock, reserveStock, restock } from "../stock/stock"
import {
  addToHistory,
  changeOrder,
  closeOpenChange,
  emitEvent,
  updateOrderExtension,
} from "./change-order"
import { requestBalance } from "./payments"
import { countPromotions, uncountPromotions } from "./promotions"
import { cancelParcels, dispatchOrder } from "./steps"
import { undoEntry } from "./undo-entry"

/** Leaves the order as if the mistake had not been made, but for a line in its history. */
export async function undo(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  { step, entry = "", reason }: UndoInput,
): Promise<void> {
  await closeOpenChange(container, order.id)
  const undone = step
    ? await undoStep(container, order, by, step)
    : await undoEntry(container, order, by, entry)
  await addToHistory(container, order, by, "undone", [...undone, reason])
  await requestBalance(container, order.id)
  await emitEvent(container, OrderWorkflowEvents.UPDATED, { id: order.id })
}

type Undoing = (container: MedusaContainer, order: OrderRecord, by: string) => Promise<void>

/** Medusa's type leaves these fields out, since none of its workflows goes back. */
async function setState(container: MedusaContainer, id: string, state: object): Promise<void> {
  await container.resolve(Modules.ORDER).updateOrders(id, state)
}

const unconfirm: Undoing = async (container, order) => {
  const { id, items } = order
  await releaseStock(container, items)
  await uncountPromotions(container, order)
  await setState(container, id, { status: "draft", is_draft_order: true })
  await updateOrderExtension(container, { id, confirmed_at: null, confirmed_by: null })
}

const undispatch: Undoing = async (container, order, by) => {
  await changeOrder(container, {
    order_id: order.id,
    created_by: by,
    actions: unfulfillActions(order),
  })
  await cancelParcels(container, order, { reason: "undo", by })
  await reserveStock(container, unsentLines(await readOrder(container, order.id)))
}

const undeliver: Undoing = async (container, order) => {
  const { id } = order
  for (const parcel of liveParcels(order)) {
    await container
      .resolve(Modules.FULFILLMENT)
      .updateFulfillment(parcel.id, { delivered_at: null })
  }
  for (const { detail } of order.items) {
    await container
      .resolve(Modules.ORDER)
      .updateOrderItem(detail.id, { delivered_quantity: 0 } as object)
  }
  await setState(container, id, { status: "pending" })
  await updateOrderExtension(container, { id, delivered_by: null })
}

const reopen: Undoing = async (container, order, by) => {
  const { id, is_draft_order: isDraft } = order
  const actions = [creditOf(order, -creditedAs(order, "Cancellation"), "Cancellation")]
  await setState(container, id, { status: isDraft ? "draft" : "pending", canceled_at: null })
  await changeOrder(container, { order_id: id, created_by: by, actions })
  await updateOrderExtension(container, { id, cancelled_by: null, cancel_reason: null })
  if (isDraft) return
  await countPromotions(container, order)
  const reopened = await readOrder(container, id)
  if (sentParcels(order).length === 0) return reserveStock(container, unsentLines(reopened))

  if (parcelStateOf(order) === "lost") {
    const found = sentParcels(order).flatMap(({ items }) => items)
    await restock(container, found, { reason: "undo", by, order_id: id })
  }
  const { courier, tracking_number } = trackingOf(order)
  const cameBack = order.imeis.filter(
    ({ outcome }) => outcome === "came_back" || outcome === "lost",
  )
  const imeis = [...Map.groupBy(cameBack, ({ line_id }) => line_id)].map(
    ([line, records]) => [line, records.map(({ imei }) => imei)] as const,
  )
  await dispatchOrder(container, reopened, by, {
    status: "dispatched",
    courier: courier ?? undefined,
    tracking_number: tracking_number ?? undefined,
    imeis: Object.fromEntries(imeis),
  })
}

const UNDOINGS: Record<Exclude<OrderStatus, "new">, [name: string, Undoing]> = {
  confirmed: ["The confirmation", unconfirm],
  dispatched: ["The dispatch", undispatch],
  delivered: ["The delivery", undeliver],
  cancelled: ["The cancellation", reopen],
}

/** Takes the order back to the state before. Gives what was undone, in words. */
async function undoStep(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  step: OrderStatus,
): Promise<string[]> {
  checkUndo(order, step)
  const [name, undoing] = UNDOINGS[step]
  await undoing(container, order, by)
  return [name]
}
