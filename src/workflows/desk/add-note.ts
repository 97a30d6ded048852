import type { MedusaContainer } from "@medusajs/framework/types"
import type { NoteInput } from "#contract/desk"
import { CHAT_CHECKOUT } from "../../modules/chat-checkout"
import { KEY_TAKEN } from "../../modules/chat-checkout/desk/retries"
import type { OrderRecord } from "../../modules/chat-checkout/records"
import { notAllowed } from "../../refusals"

export async function addNote(
  container: MedusaContainer,
  { id: order_id }: OrderRecord,
  written_by: string,
  { key, text }: NoteInput,
): Promise<void> {
  const tickets = container.resolve(CHAT_CHECKOUT)
  const id = `${order_id}/${key}`
  const [earlier] = await tickets.listDeskNotes({ id })
  if (!earlier) await tickets.createDeskNotes({ id, order_id, text, written_by })
  else if (earlier.text !== text) notAllowed(KEY_TAKEN)
}
