import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { testWebhook } from "../../../../../workflows/shop/webhooks"

export async function POST({ scope, params }: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ delivery: await testWebhook(scope, String(params.id)) })
}
