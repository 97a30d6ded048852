import type { MedusaContainer } from "@medusajs/framework/types"
import { OrderWorkflowEvents } from "@medusajs/framework/utils"
import type { AdjustmentInput } from "#contract/desk"
import { adjustmentOf, checkAdjustment } from "../../../modules/chat-checkout/desk/credits"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { readAccount } from "../../../queries/order"
import { announce, changeOrder } from "../change-order"
import { askForBalance } from "./ask-for-balance"

/** Nothing for an amount of 0. Its key ties it to the refund or the return that it is part of. */
export async function addAdjustment(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  adjustment: AdjustmentInput,
): Promise<void> {
  if (adjustment.amount === 0) return
  checkAdjustment(await readAccount(container, order.id), adjustment)
  await changeOrder(container, {
    order_id: order.id,
    change_type: "credit_line",
    description: adjustment.reason,
    created_by: by,
    metadata: { key: adjustment.key },
    actions: [adjustmentOf(order, adjustment)],
  })
  await announce(container, OrderWorkflowEvents.UPDATED, { id: order.id })
}

export async function adjustOrder(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  adjustment: AdjustmentInput,
): Promise<void> {
  await addAdjustment(container, order, by, adjustment)
  await askForBalance(container, order.id)
}
