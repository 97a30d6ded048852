import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { NewWebhook } from "#contract/webhooks"
import { readWebhooks } from "../../../queries/shop/webhooks"
import { addWebhook } from "../../../workflows/shop/webhooks"

export async function GET({ scope }: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ webhooks: await readWebhooks(scope) })
}

export async function POST(req: MedusaRequest<NewWebhook>, res: MedusaResponse): Promise<void> {
  res.json({ webhook: await addWebhook(req.scope, req.validatedBody) })
}
