import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules, OrderWorkflowEvents } from "@medusajs/framework/utils"
import { createWorkflow, transform } from "@medusajs/framework/workflows-sdk"
import {
  adjustInventoryLevelsStep,
  createReturnsStep,
  emitEventStep,
} from "@medusajs/medusa/core-flows"
import type { ReturnInput } from "#contract/desk"
import { bears, markOf } from "../../../modules/chat-checkout/desk/retries"
import { returnOf } from "../../../modules/chat-checkout/desk/return"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { readRestock, type Restock } from "../../../queries/desk/restock"
import { readStockNeeds } from "../../../queries/desk/stock"
import { readMarket } from "../../../queries/market"
import { changeOrderWorkflow, type Change } from "../change-order"
import { payBack } from "../money/refund"
import { clearWayStep } from "../steps/clear-way"

interface Input {
  change: Change
  request: ReturnInput
  location_id: string
  restock: Restock[]
}

// Medusa's six workflows for this commit twice, and leave a return half made if the second fails.
const takeBackWorkflow = createWorkflow("take-back", (input: Input) => {
  const { order_id } = input.change
  clearWayStep({ order_id })
  const returns = createReturnsStep(
    transform(input, ({ change, request: { line_id, quantity, restock, reason }, location_id }) => {
      const received = { received_quantity: quantity, damaged_quantity: restock ? 0 : quantity }
      const items = [{ item_id: line_id, quantity, note: reason, ...received }]
      const done = { status: "received", requested_at: new Date(), received_at: new Date() }
      const { order_id, created_by } = change
      // Medusa stores the items with the return, though its input type has no such field.
      return [{ order_id, created_by, location_id, ...done, ...({ items } as object) }]
    }),
  )
  const change = transform({ input, returns }, (data) => {
    return { ...data.input.change, return_id: data.returns[0]?.id }
  })
  changeOrderWorkflow.runAsStep({ input: change })
  adjustInventoryLevelsStep(input.restock)
  emitEventStep({
    eventName: OrderWorkflowEvents.RETURN_RECEIVED,
    data: { order_id, return_id: change.return_id },
  })
})

export async function takeBack(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  request: ReturnInput,
): Promise<void> {
  const { key, quantity, refund: amount, method = "cash" } = request
  const mark = markOf(request, "return")
  const changes = await container
    .resolve(Modules.ORDER)
    .listOrderChanges({ order_id: order.id, status: "confirmed" })

  if (!changes.some((change) => bears(change, mark))) {
    const { line, actions } = returnOf(order, request)
    const needs = await readStockNeeds(container, request.restock ? [{ ...line, quantity }] : [])
    const change: Change = {
      order_id: order.id,
      change_type: "return_receive",
      description: request.reason,
      created_by: by,
      metadata: mark,
      actions,
    }
    const restock = await readRestock(container, needs)
    const location_id = restock[0]?.location_id ?? (await readMarket(container)).locationId
    await takeBackWorkflow(container).run({ input: { change, request, location_id, restock } })
  }
  await payBack(container, order, by, { key, amount, method }, mark)
}
