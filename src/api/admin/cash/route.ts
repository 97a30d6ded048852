import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { shopDay } from "#contract/time"
import { readCashDay } from "../../../queries/books/cash"
import { closeDay } from "../../../workflows/books/cash"
import { withConflicts } from "../../errors"

export async function GET(
  req: MedusaRequest<never, { day?: string }>,
  res: MedusaResponse,
): Promise<void> {
  res.json({ cash: await readCashDay(req.scope, req.validatedQuery.day ?? shopDay(Date.now())) })
}

export const POST = withConflicts<{ day: string; counted: number }>(
  async ({ scope, auth_context, validatedBody }, res) => {
    await closeDay(scope, auth_context.actor_id, validatedBody)
    res.json({ cash: await readCashDay(scope, validatedBody.day) })
  },
)
