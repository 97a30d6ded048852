import type { MedusaContainer } from "@medusajs/framework/types"
import { OrderWorkflowEvents } from "@medusajs/framework/utils"
import type { UndoInput } from "#contract/desk"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { announce, clearWay } from "../change-order"
import { addToHistory } from "../history"
import { askForBalance } from "../money/ask-for-balance"
import { undoEntry } from "./entries"
import { undoStep } from "./steps"

/** Leaves the order as if the mistake had not been made, but for a line in its history. */
export async function undo(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  { step, entry = "", reason }: UndoInput,
): Promise<void> {
  await clearWay(container, order.id)
  const undone = step
    ? await undoStep(container, order, by, step)
    : await undoEntry(container, order, by, entry)
  await addToHistory(container, order, by, "undone", [...undone, reason])
  await askForBalance(container, order.id)
  await announce(container, OrderWorkflowEvents.UPDATED, { id: order.id })
}
