import type {
  CreateOrderChangeDTO,
  MedusaContainer,
  OrderWorkflow,
} from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import {
  acceptOrderTransferWorkflow,
  requestOrderTransferWorkflow,
} from "@medusajs/medusa/core-flows"
import type { NoteInput } from "#contract/desk"
import { databaseOf } from "../../database"
import { newToken } from "../../domain/orders/keys"
import {
  metadataOf,
  type Action,
  type ChangeRecord,
  type Note,
  type OrderExtensionRecord,
  type OrderRecord,
} from "../../domain/orders/records"
import { linesOf } from "../../domain/orders/view"
import { notAllowed } from "../../errors"
import { CHAT_CHECKOUT } from "../../modules/chat-checkout"
import { findOrderExtension, readOrder } from "../../queries/orders/order"
import { quoteLines } from "../../queries/orders/quote"

/**
 * Reads an order for a write. What came from Medusa's cart or dashboard first gets what the
 * checkout would have given it: a link, and each line's warranty and other facts.
 */
export async function readOrderForWrite(
  container: MedusaContainer,
  id: string,
): Promise<OrderRecord> {
  const [order, known] = await Promise.all([
    readOrder(container, id),
    findOrderExtension(container, id),
  ])
  const all = linesOf(order)
  // A cart's shopper can write any warranty into a line's metadata.
  const unprepared = all.filter((line) => !known || line.line_item_metadata?.position === undefined)
  if (known && unprepared.length === 0) return order

  const quoted = await quoteLines(container, unprepared)
  for (const line of unprepared) {
    const today = quoted.find(({ variant_id }) => variant_id === line.variant_id)
    const facts = today && "title" in today ? today : { configuration: line.variant_title }
    const sold = { ...facts, unit_price: Number(line.unit_price) }
    const metadata = { ...line.line_item_metadata, ...metadataOf(sold, all.indexOf(line)) }
    await container.resolve(Modules.ORDER).updateOrderLineItems(line.id, { metadata })
  }
  if (!known) {
    await container.resolve(CHAT_CHECKOUT).createOrderExtensions({
      id,
      token: newToken(),
      items_digest: "",
      channel: "medusa",
      pickup: false,
    })
  }
  return readOrder(container, id)
}

interface Change extends Omit<CreateOrderChangeDTO, "actions"> {
  created_by?: string
  actions: Action[]
}

/** The internal note of each order change that the desk makes. */
const AT_THE_DESK = "At the order desk"

/** Medusa allows one open change to an order. A crash in version 0.1.0 may have left one. */
export async function closeOpenChange(
  container: MedusaContainer,
  order_id: string,
  { force = false } = {},
): Promise<void> {
  const open = await databaseOf(container)("order_change")
    .where({ order_id, deleted_at: null })
    .whereIn("status", ["pending", "requested"])
    .first<ChangeRecord | undefined>("id", "internal_note")
  if (open && !force && open.internal_note !== AT_THE_DESK) {
    notAllowed("This order has an unfinished change in the dashboard. Confirm or cancel it there.")
  }
  if (open) await container.resolve(Modules.ORDER).cancelOrderChange(open.id)
}

/** Makes a new version of the order. Gives the change's id. */
export async function changeOrder(
  container: MedusaContainer,
  { actions, ...change }: Change,
): Promise<string> {
  const orders = container.resolve(Modules.ORDER)
  const { order_id, return_id, created_by: confirmed_by } = change
  await closeOpenChange(container, order_id)
  const { id } = await orders.createOrderChange({ ...change, internal_note: AT_THE_DESK })
  await orders.addOrderAction(
    actions.map((action) => ({ ...action, order_id, return_id, order_change_id: id })),
  )
  await orders.confirmOrderChange({ id, confirmed_by })
  return id
}

export async function updateOrderExtension(
  container: MedusaContainer,
  { id, ...changes }: Pick<OrderExtensionRecord, "id"> & Partial<OrderExtensionRecord>,
): Promise<void> {
  // PostgreSQL's driver would send a list as an array, and not as JSON.
  const columns = Object.entries(changes).map(([name, value]): [string, unknown] => [
    name,
    Array.isArray(value) ? JSON.stringify(value) : value,
  ])
  await databaseOf(container)("chat_ticket")
    .where({ id })
    .update({ ...Object.fromEntries(columns), updated_at: new Date() })
}

/** Tells subscribers what Medusa's own workflow would have told them. */
export function emitEvent(container: MedusaContainer, name: string, data: object): Promise<void> {
  return container.resolve(Modules.EVENT_BUS).emit({ name, data })
}

/** For what leaves no record of its own in Medusa. Each line that says something is kept. */
export async function addToHistory(
  container: MedusaContainer,
  { id: order_id }: OrderRecord,
  written_by: string,
  kind: Note["kind"],
  lines: (string | false | undefined)[],
): Promise<void> {
  const text = lines.filter(Boolean).join("\n")
  await container.resolve(CHAT_CHECKOUT).createDeskNotes({ order_id, kind, text, written_by })
}

export function addNote(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  { text }: NoteInput,
): Promise<void> {
  return addToHistory(container, order, by, "note", [text])
}

/** Medusa leaves a transfer open until a token comes back, which nothing sends to anybody. */
export async function transferOrder(
  container: MedusaContainer,
  input: OrderWorkflow.RequestOrderTransferWorkflowInput,
): Promise<void> {
  const { order_id } = input
  await requestOrderTransferWorkflow(container).run({ input })
  const [change] = await container
    .resolve(Modules.ORDER)
    .listOrderChanges({ order_id, status: "requested" }, { relations: ["actions"] })
  const token = String(change?.actions[0]?.details?.token)
  await acceptOrderTransferWorkflow(container).run({ input: { order_id, token } })
}
