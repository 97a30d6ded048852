import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import { readOffers } from "../../../queries/prices/offers"

export async function GET(req: MedusaRequest<never, Paging>, res: MedusaResponse): Promise<void> {
  res.json(await readOffers(req.scope, req.validatedQuery))
}
