import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { NewReview } from "#contract/reviews"
import { readReviewable } from "../../../../../queries/reviews/reviews"
import { addReview } from "../../../../../workflows/reviews/reviews"
import { withConflicts } from "../../../../errors"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ products: await readReviewable(req.scope, String(req.params.token)) })
}

export const POST = withConflicts<NewReview>(async (req, res) => {
  res.json({ review: await addReview(req.scope, String(req.params.token), req.validatedBody) })
})
