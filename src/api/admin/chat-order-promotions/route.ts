import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { PromotionRequest } from "#contract/promotions"
import { readDeskPromotions } from "../../../queries/orders/promotions"

export async function POST(
  req: MedusaRequest<PromotionRequest>,
  res: MedusaResponse,
): Promise<void> {
  res.json({ promotions: await readDeskPromotions(req.scope, req.validatedBody) })
}
