import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import { REVIEWS } from "../../../modules/reviews"

export async function GET(req: MedusaRequest<unknown, Paging>, res: MedusaResponse): Promise<void> {
  res.json(await req.scope.resolve(REVIEWS).forStaff(req.validatedQuery))
}
