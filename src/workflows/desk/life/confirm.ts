import type { MedusaContainer } from "@medusajs/framework/types"
import { createStep, createWorkflow, transform } from "@medusajs/framework/workflows-sdk"
import {
  convertDraftOrderWorkflow,
  deleteReservationsByLineItemsStep,
} from "@medusajs/medusa/core-flows"
import { unsentLines, type StockLine } from "../../../modules/chat-checkout/desk/dispatch"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { requireGoods } from "../../../queries/desk/goods"
import { clearWayStep } from "../steps/clear-way"
import { markTicketStep, type TicketUpdate } from "../steps/mark-ticket"

const requireGoodsStep = createStep("require-goods", async (lines: StockLine[], { container }) => {
  await requireGoods(container, lines)
})

const clearDraftWorkflow = createWorkflow(
  "clear-draft",
  (input: { lines: StockLine[]; ticket: TicketUpdate }) => {
    clearWayStep({ order_id: input.ticket.id })
    // A crash while confirming leaves a draft that holds stock, which a retry would double.
    deleteReservationsByLineItemsStep(transform(input, ({ lines }) => lines.map(({ id }) => id)))
    requireGoodsStep(input.lines)
    markTicketStep(input.ticket)
  },
)

/** All that Medusa leaves out when it converts a draft. The dashboard's route runs this too. */
export async function clearDraft(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
): Promise<void> {
  const ticket = { id: order.id, confirmed_by: by, confirmed_at: new Date() }
  await clearDraftWorkflow(container).run({ input: { lines: unsentLines(order), ticket } })
}

export async function confirmOrder(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
): Promise<void> {
  await clearDraft(container, order, by)
  await convertDraftOrderWorkflow(container).run({ input: { id: order.id } })
}
