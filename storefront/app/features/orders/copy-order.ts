import { copyText, type AwaitedText } from "~/lib/clipboard"
import { takeFocus } from "~/lib/take-focus"
import { showToast } from "~/ui/toast"
import { MESSAGE_TEXT_ID } from "./message-text"

/** Copies the order's message and says how that went. A message that never comes is not copied. */
export async function copyOrder(message: AwaitedText): Promise<void> {
  const copied = await copyText(message)
  if ((await message) === null) return
  if (copied) {
    showToast({ title: "Order summary copied", description: "Paste it into the chat and send it." })
    return
  }
  showToast({
    title: "Failed to copy order summary",
    description: "Press and hold the message to copy it by hand.",
    tone: "error",
  })
  takeFocus(document.getElementById(MESSAGE_TEXT_ID))
}
