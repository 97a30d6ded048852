import type { MedusaContainer } from "@medusajs/framework/types"
import type { NoteInput } from "#contract/desk"
import { CHAT_CHECKOUT } from "../../modules/chat-checkout"
import type { Note, OrderRecord } from "../../modules/chat-checkout/records"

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
