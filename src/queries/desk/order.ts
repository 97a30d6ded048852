import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeskOrder } from "#contract/desk"
import { fillReply, replyKindOf, STANDARD_REPLIES } from "#contract/order-replies"
import { CHAT_CHECKOUT } from "../../modules/chat-checkout"
import { adjustmentsOf, standing } from "../../modules/chat-checkout/desk/credits"
import { eventsOf } from "../../modules/chat-checkout/desk/events"
import { paymentsOf } from "../../modules/chat-checkout/desk/payments"
import { revisionOf } from "../../modules/chat-checkout/desk/terms"
import { customerOf, viewOf } from "../../modules/chat-checkout/order-view"
import { timeOf } from "../../modules/chat-checkout/records"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { orderUrl } from "../chat-order"
import { readChanges, readCollections, readOrder } from "../order"
import { readSigners } from "../signers"
import { readCustomerRecord } from "./customer-record"
import { readDeskLines } from "./lines"

export async function readDeskOrder(container: MedusaContainer, id: string): Promise<DeskOrder> {
  const order = await readOrder(container, id)
  const customer = customerOf(order)
  const tickets = container.resolve(CHAT_CHECKOUT)
  const [ticket, notes, changes, collections, items, record, signed, { desk }] = await Promise.all([
    tickets.retrieveChatTicket(id),
    tickets.listDeskNotes({ order_id: id }),
    readChanges(container, id).then(standing),
    readCollections(container, id),
    readDeskLines(container, order),
    readCustomerRecord(container, id, customer.phone),
    readSigners(container),
    container.resolve(SHOP_SETTINGS).read(),
  ])
  const view = viewOf(order, ticket, desk.payment_instructions)
  const facts = { ...view, customer, url: orderUrl(ticket.token) }
  const kind = replyKindOf(view)
  return {
    ...facts,
    id,
    created_at: timeOf(order.created_at),
    source: ticket.channel,
    revision: revisionOf(order, view),
    items,
    payments: paymentsOf(collections).map(signed),
    adjustments: adjustmentsOf(order, changes).map(signed),
    events: eventsOf({ order, ticket, view, changes, notes }).map(signed),
    record,
    reply: fillReply(desk.replies[kind] ?? STANDARD_REPLIES[kind], facts),
  }
}
