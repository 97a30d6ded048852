import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { PurchaseCorrection } from "#contract/purchases"
import { readPurchase } from "../../../../queries/books/purchases"
import { correctPurchase } from "../../../../workflows/books/purchases"
import { withConflicts } from "../../../errors"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ purchase: await readPurchase(req.scope, String(req.params.id)) })
}

export const POST = withConflicts<PurchaseCorrection>(
  async ({ scope, params, auth_context, validatedBody }, res) => {
    const id = String(params.id)
    await correctPurchase(scope, auth_context.actor_id, id, validatedBody)
    res.json({ purchase: await readPurchase(scope, id) })
  },
)
