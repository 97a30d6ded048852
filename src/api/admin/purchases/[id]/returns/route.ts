import type { PurchaseReturn } from "#contract/purchases"
import { readPurchase } from "../../../../../queries/books/purchases"
import { returnPurchase } from "../../../../../workflows/books/purchases"
import { withConflicts } from "../../../../errors"

export const POST = withConflicts<PurchaseReturn>(
  async ({ scope, params, auth_context, validatedBody }, res) => {
    const id = String(params.id)
    await returnPurchase(scope, auth_context.actor_id, id, validatedBody)
    res.json({ purchase: await readPurchase(scope, id) })
  },
)
