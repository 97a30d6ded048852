import type { NewBookEntry } from "#contract/cash"
import { addBookEntry } from "../../../workflows/books/cash"
import { withConflicts } from "../../errors"

export const POST = withConflicts<NewBookEntry>(
  async ({ scope, auth_context, validatedBody }, res) => {
    await addBookEntry(scope, auth_context.actor_id, validatedBody)
    res.json({})
  },
)
