import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { NewSale } from "#contract/offers"
import { readOffer } from "../../../queries/prices/offers"
import { startSale } from "../../../workflows/prices/offers"

export async function POST(
  req: AuthenticatedMedusaRequest<NewSale>,
  res: MedusaResponse,
): Promise<void> {
  const id = await startSale(req.scope, req.validatedBody, req.auth_context.actor_id)
  res.json({ offer: await readOffer(req.scope, id) })
}
