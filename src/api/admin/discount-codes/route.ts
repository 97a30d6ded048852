import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { NewCode } from "#contract/offers"
import { readOffer } from "../../../queries/prices/offers"
import { addDiscountCode } from "../../../workflows/prices/offers"

export async function POST(req: MedusaRequest<NewCode>, res: MedusaResponse): Promise<void> {
  res.json({
    offer: await readOffer(req.scope, await addDiscountCode(req.scope, req.validatedBody)),
  })
}
