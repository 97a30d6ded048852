import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { CHAT_CHECKOUT } from "../../modules/chat-checkout"
import { newToken } from "../../modules/chat-checkout/keys"
import { metadataOf } from "../../modules/chat-checkout/line-facts"
import { linesOf } from "../../modules/chat-checkout/order-view"
import type { OrderRecord } from "../../modules/chat-checkout/records"
import { readGoods } from "../../queries/desk/goods"
import { findTicket, readOrder } from "../../queries/order"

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
  for (const line of strange) {
    const good = goods.find(({ variant_id }) => variant_id === line.variant_id)
    const facts = good && "title" in good ? good : { configuration: line.variant_title }
    const sold = { ...facts, unit_price: Number(line.unit_price) }
    const metadata = { ...line.line_item_metadata, ...metadataOf(sold, all.indexOf(line)) }
    await container.resolve(Modules.ORDER).updateOrderLineItems(line.id, { metadata })
  }
  if (!known) {
    await container.resolve(CHAT_CHECKOUT).createChatTickets({
      id,
      token: newToken(),
      items_digest: "",
      channel: "medusa",
      pickup: false,
    })
  }
  return readOrder(container, id)
}
