import type { StockCost } from "#contract/stock"
import { setCost } from "../../../workflows/books/costs"
import { withConflicts } from "../../errors"

export const POST = withConflicts<StockCost>(
  async ({ scope, auth_context, validatedBody }, res) => {
    await setCost(scope, auth_context.actor_id, validatedBody)
    res.json({})
  },
)
