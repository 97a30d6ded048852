import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readChatOrder } from "../../../../queries/orders/chat-order"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { order } = await readChatOrder(req.scope, String(req.params.token))
  res.json({ order })
}
