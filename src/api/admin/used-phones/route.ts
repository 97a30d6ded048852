import type { UsedPhone } from "#contract/purchases"
import { readPurchase } from "../../../queries/books/purchases"
import { buyUsedPhone } from "../../../workflows/books/used-phones"
import { withConflicts } from "../../errors"

export const POST = withConflicts<UsedPhone>(
  async ({ scope, auth_context, validatedBody }, res) => {
    const id = await buyUsedPhone(scope, auth_context.actor_id, validatedBody)
    res.json({ purchase: await readPurchase(scope, id) })
  },
)
