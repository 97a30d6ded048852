import type { MedusaContainer } from "@medusajs/framework/types"
import { convertDraftOrderWorkflow } from "@medusajs/medusa/core-flows"
import { unsentLines } from "../../../modules/chat-checkout/desk/dispatch"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { requireGoods } from "../../../queries/desk/goods"
import { clearWay, markTicket } from "../change-order"
import { releaseStock } from "../stock"

/** All that Medusa leaves out when it converts a draft. The dashboard's route runs this too. */
export async function clearDraft(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
): Promise<void> {
  const lines = unsentLines(order)
  await clearWay(container, order.id)
  // Converting would add to what a draft has been given by hand.
  await releaseStock(container, lines)
  await requireGoods(container, lines)
  await markTicket(container, { id: order.id, confirmed_by: by, confirmed_at: new Date() })
}

export async function confirmOrder(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
): Promise<void> {
  await clearDraft(container, order, by)
  await convertDraftOrderWorkflow(container).run({ input: { id: order.id } })
}
