import type { MedusaContainer } from "@medusajs/framework/types"
import {
  createStep,
  createWorkflow,
  StepResponse,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk"
import type { NoteInput } from "#contract/desk"
import { CHAT_CHECKOUT } from "../../modules/chat-checkout"
import { KEY_TAKEN, refuse } from "../../modules/chat-checkout/desk/refusal"
import type { OrderRecord } from "../../modules/chat-checkout/records"

type Note = Record<"id" | "order_id" | "text" | "written_by", string>

const writeNoteStep = createStep("write-note", async (note: Note, { container }) => {
  const tickets = container.resolve(CHAT_CHECKOUT)
  const [earlier] = await tickets.listDeskNotes({ id: note.id })
  if (!earlier) await tickets.createDeskNotes(note)
  else if (earlier.text !== note.text) refuse(KEY_TAKEN)
  return new StepResponse(undefined)
})

const addNoteWorkflow = createWorkflow("add-note", (note: Note) => {
  writeNoteStep(note)
  return new WorkflowResponse(undefined)
})

export async function addNote(
  container: MedusaContainer,
  { id: order_id }: OrderRecord,
  written_by: string,
  { key, text }: NoteInput,
): Promise<void> {
  const input = { id: `${order_id}/${key}`, order_id, text, written_by }
  await addNoteWorkflow(container).run({ input })
}
