import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { OrderStatus } from "#contract/order"
import { unpacking } from "../../../modules/chat-checkout/desk/cancellation"
import { creditedAs, creditOf } from "../../../modules/chat-checkout/desk/credits"
import { unsentLines } from "../../../modules/chat-checkout/desk/dispatch"
import { checkUndo } from "../../../modules/chat-checkout/desk/steps"
import { carriageOf } from "../../../modules/chat-checkout/parcel"
import { liveParcels, sentParcels } from "../../../modules/chat-checkout/progress"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { readOrder } from "../../../queries/order"
import { changeOrder, markTicket } from "../change-order"
import { recallParcels } from "../life/cancel"
import { dispatchOrder } from "../life/dispatch"
import { holdStock, releaseStock } from "../stock"

type Undoing = (container: MedusaContainer, order: OrderRecord, by: string) => Promise<void>

/** Medusa's type leaves these fields out, since none of its workflows goes back. */
async function setState(container: MedusaContainer, id: string, state: object): Promise<void> {
  await container.resolve(Modules.ORDER).updateOrders(id, state)
}

const unconfirm: Undoing = async (container, { id, items }) => {
  await releaseStock(container, items)
  await setState(container, id, { status: "draft", is_draft_order: true })
  await markTicket(container, { id, confirmed_at: null, confirmed_by: null })
}

const undispatch: Undoing = async (container, order, by) => {
  await changeOrder(container, { order_id: order.id, created_by: by, actions: unpacking(order) })
  await recallParcels(container, order, { reason: "undo", by })
  await holdStock(container, unsentLines(await readOrder(container, order.id)))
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
  await markTicket(container, { id, delivered_by: null })
}

const reopen: Undoing = async (container, order, by) => {
  const { id, is_draft_order: isDraft } = order
  const actions = [creditOf(order, -creditedAs(order, "Cancellation"), "Cancellation")]
  await setState(container, id, { status: isDraft ? "draft" : "pending", canceled_at: null })
  await changeOrder(container, { order_id: id, created_by: by, actions })
  await markTicket(container, { id, cancelled_by: null, cancel_reason: null })
  if (isDraft) return
  const reopened = await readOrder(container, id)
  if (sentParcels(order).length === 0) return holdStock(container, unsentLines(reopened))

  const { courier, tracking_number } = carriageOf(order)
  const cameBack = order.imeis.filter(({ fate }) => fate === "came_back")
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
export async function undoStep(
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
