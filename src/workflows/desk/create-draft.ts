import type { MedusaContainer, OrderDTO } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { updateOrderTaxLinesWorkflow } from "@medusajs/medusa/core-flows"
import { CHAT_CHECKOUT } from "../../modules/chat-checkout"
import type { Draft } from "../../modules/chat-checkout/draft"
import type { Ticket } from "../../modules/chat-checkout/records"
import { readLineDetails } from "../../queries/line-details"

type NewTicket = Pick<Ticket, "id" | "token" | "items_digest" | "channel" | "pickup"> &
  Partial<Pick<Ticket, "entered_by">>

/**
 * Stores a draft whose prices and stock were just quoted. Medusa's `createOrderWorkflow` takes twice
 * as long to check them again, and applies automatic promotions, which no quote shows.
 */
export async function createDraft(
  container: MedusaContainer,
  ticket: NewTicket,
  draft: Draft,
): Promise<OrderDTO> {
  const variantIds = draft.items.map(({ variant_id }) => variant_id)
  const [details, customer, [region]] = await Promise.all([
    readLineDetails(container, variantIds),
    draft.customer_id
      ? container.resolve(Modules.CUSTOMER).retrieveCustomer(draft.customer_id)
      : null,
    container.resolve(Modules.REGION).listRegions({ id: draft.region_id }),
  ])
  const tickets = container.resolve(CHAT_CHECKOUT)
  // Format 1 may hold one without its order.
  await tickets.deleteChatTickets(ticket.id)
  await tickets.createChatTickets(ticket)
  const items = draft.items.map((item) => ({ ...details.get(item.variant_id), ...item }))
  const filled = { ...draft, id: ticket.id, items, email: customer?.email }
  const order = await container.resolve(Modules.ORDER).createOrders(filled)
  if (region?.automatic_taxes) {
    await updateOrderTaxLinesWorkflow(container).run({ input: { order_id: order.id } })
  }
  return order
}
