import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { OUTBOX } from "../../../../modules/outbox"
import { requireWebhook } from "../../../../queries/shop/webhooks"

export async function DELETE({ scope, params }: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = String(params.id)
  await requireWebhook(scope, id)
  await scope.resolve(OUTBOX).removeWebhook(id)
  res.json({ id, object: "webhook", deleted: true })
}
