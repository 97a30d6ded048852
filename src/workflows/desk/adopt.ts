import type { MedusaContainer } from "@medusajs/framework/types"
import { createWorkflow, transform, when } from "@medusajs/framework/workflows-sdk"
import { newToken } from "../../modules/chat-checkout/keys"
import { metadataOf } from "../../modules/chat-checkout/line-facts"
import { linesOf } from "../../modules/chat-checkout/order-view"
import type { OrderRecord } from "../../modules/chat-checkout/records"
import { readGoods } from "../../queries/desk/goods"
import { findTicket, readOrder } from "../../queries/order"
import { issueTicketStep, type NewTicket } from "./steps/issue-ticket"
import { updateLinesStep, type LineUpdate } from "./steps/update-lines"

const adoptOrderWorkflow = createWorkflow(
  "adopt-order",
  (input: { lines: LineUpdate[]; ticket?: NewTicket }) => {
    updateLinesStep(input.lines)
    when("has-no-ticket", input, ({ ticket }) => Boolean(ticket)).then(() => {
      issueTicketStep(transform(input, ({ ticket }) => ticket!))
    })
  },
)

/**
 * Reads an order for a write. What came from Medusa's cart or dashboard first gets what the
 * checkout would have given it: a link, and each line's warranty and other facts.
 */
export async function adoptOrder(container: MedusaContainer, id: string): Promise<OrderRecord> {
  const [order, known] = await Promise.all([readOrder(container, id), findTicket(container, id)])
  const all = linesOf(order)
  // A cart's shopper can write any warranty into a line's metadata.
  const strange = all.filter((line) => !known || line.line_item_metadata?.position === undefined)
  if (known && strange.length === 0) return order

  const goods = await readGoods(container, strange)
  const lines = strange.map((line): LineUpdate => {
    const good = goods.find(({ variant_id }) => variant_id === line.variant_id)
    const facts = good && "title" in good ? good : { configuration: line.variant_title }
    const sold = { ...facts, unit_price: Number(line.unit_price) }
    return {
      id: line.id,
      metadata: { ...line.line_item_metadata, ...metadataOf(sold, all.indexOf(line)) },
    }
  })
  const ticket: NewTicket = {
    id,
    token: newToken(),
    items_digest: "",
    channel: "medusa",
    pickup: false,
  }
  await adoptOrderWorkflow(container).run({ input: { lines, ticket: known ? undefined : ticket } })
  return readOrder(container, id)
}
