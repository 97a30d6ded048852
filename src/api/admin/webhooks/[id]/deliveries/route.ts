import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import { readDeliveries } from "../../../../../queries/shop/webhooks"

export async function GET(req: MedusaRequest<never, Paging>, res: MedusaResponse): Promise<void> {
  res.json(await readDeliveries(req.scope, String(req.params.id), req.validatedQuery))
}
