import { copyText } from "~/lib/clipboard"
import { showToast } from "~/ui/toast"

/** Copies the order's message and says how that went. A message that never comes is not copied. */
export async function copyOrder(message: string | Promise<string>): Promise<void> {
  const copied = await copyText(message).catch(() => null)
  if (copied === null) return
  showToast(
    copied
      ? { title: "Order summary copied", description: "Paste it into the chat and send it." }
      : {
          title: "Failed to copy order summary",
          description: "Select the message on this page and copy it by hand.",
          tone: "error",
        },
  )
}
