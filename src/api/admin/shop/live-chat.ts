import { z } from "@medusajs/framework/zod"
import type { LiveChat } from "#contract/shop"
import { visible } from "#contract/text"

const CRISP_ID = /\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/i
const TAWK_IDS = /(?:^|tawk\.to\/(?:chat\/)?)([\da-f]{24})\b(?:\/(\w+))?/i

/** Only the ids are kept of an embed snippet: none of its code ever runs. */
function readPasted(pasted: string): LiveChat | string {
  const [, property_id, widget_id = "default"] = TAWK_IDS.exec(pasted) ?? []
  if (property_id) return { provider: "tawk", property_id, widget_id }
  const [website_id] = CRISP_ID.exec(pasted) ?? []
  const isCrisp = website_id === pasted || /crisp/i.test(pasted)
  return website_id && isCrisp ? { provider: "crisp", website_id } : pasted
}

const widgetId = z.string().regex(/^[\w-]{1,64}$/, "Must be the id from the chat service.")

export const liveChat = z.preprocess(
  (given) => (typeof given === "string" ? readPasted(visible(given)) || null : given),
  z
    .discriminatedUnion(
      "provider",
      [
        z.strictObject({ provider: z.literal("crisp"), website_id: widgetId }),
        z.strictObject({ provider: z.literal("tawk"), property_id: widgetId, widget_id: widgetId }),
      ],
      "Paste the code that Crisp or tawk.to gives you, or the id in it.",
    )
    .nullable(),
)
