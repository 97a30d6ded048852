import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import { readReviews } from "../../../queries/reviews/reviews"

export async function GET(
  req: MedusaRequest<unknown, Paging & { product: string }>,
  res: MedusaResponse,
): Promise<void> {
  res.json(await readReviews(req.scope, req.validatedQuery))
}
