import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules, OrderWorkflowEvents } from "@medusajs/framework/utils"
import { saysFaulty, type ReturnInput } from "#contract/desk"
import type { OrderRecord } from "../../domain/orders/records"
import { returnOf } from "../../domain/orders/returns"
import { readMarket } from "../../queries/shop/market"
import { readStockNeeds } from "../../queries/stock/stock"
import { returnImeis } from "../stock/imeis"
import { restock } from "../stock/stock"
import { changeOrder, emitEvent } from "./change-order"
import { addAdjustment, refundPayments, requestBalance } from "./payments"

/** One version of the order, where Medusa's six workflows for a return make two. */
export async function recordReturn(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  request: ReturnInput,
): Promise<void> {
  const { key, quantity, reason, refund, keep = 0, method = "cash" } = request
  const onSale = request.restock ?? !saysFaulty(reason)
  const { line, actions, gift } = returnOf(order, { ...request, restock: onSale })
  const order_id = order.id

  const received = { received_quantity: quantity, damaged_quantity: onSale ? 0 : quantity }
  // Medusa stores the items with the return, though its input type has no such field.
  const contents = { items: [{ item_id: line.id, quantity, note: reason, ...received }] } as object
  const { id: return_id } = await container.resolve(Modules.ORDER).createReturns({
    ...{ order_id, created_by: by, location_id: (await readMarket(container)).locationId },
    ...{ status: "received", requested_at: new Date(), received_at: new Date() },
    ...contents,
  })
  await changeOrder(container, {
    ...{ order_id, return_id, actions },
    change_type: "return_receive",
    description: reason,
    created_by: by,
    metadata: { key },
  })
  await returnImeis(container, order, line, return_id, request)
  if (onSale) {
    const goods = await readStockNeeds(container, [{ ...line, quantity }])
    await restock(container, goods, { reason: "return", by, order_id, imeis: request.imeis })
  }
  await emitEvent(container, OrderWorkflowEvents.RETURN_RECEIVED, { order_id, return_id })

  const kept = { key, kind: "fee", amount: keep, reason: "Deducted on a return" } as const
  await addAdjustment(container, order, by, kept)
  const given = { key, kind: "discount", amount: gift, reason: "Paid back with a return" } as const
  await addAdjustment(container, order, by, given)
  await refundPayments(container, order, by, { key, amount: refund, method })
  await requestBalance(container, order_id)
}
