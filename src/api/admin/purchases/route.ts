import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { NewPurchase } from "#contract/purchases"
import { readPurchase, readPurchases, type PurchaseQuery } from "../../../queries/books/purchases"
import { recordPurchase } from "../../../workflows/books/purchases"
import { withConflicts } from "../../errors"

export async function GET(
  req: MedusaRequest<never, PurchaseQuery>,
  res: MedusaResponse,
): Promise<void> {
  res.json(await readPurchases(req.scope, req.validatedQuery))
}

export const POST = withConflicts<NewPurchase>(
  async ({ scope, auth_context, validatedBody }, res) => {
    const id = await recordPurchase(scope, auth_context.actor_id, validatedBody)
    res.json({ purchase: await readPurchase(scope, id) })
  },
)
