import type { StockCount } from "#contract/stock"
import { countStock } from "../../../workflows/books/costs"
import { withConflicts } from "../../errors"

export const POST = withConflicts<StockCount>(
  async ({ scope, auth_context, validatedBody }, res) => {
    await countStock(scope, auth_context.actor_id, validatedBody)
    res.json({})
  },
)
