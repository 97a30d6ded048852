import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ReviewEdit } from "#contract/reviews"
import { uuid } from "#contract/schemas/fields"
import { editReview } from "../../../../workflows/reviews/reviews"
import { parse } from "../../../validation"

export async function POST(req: MedusaRequest<ReviewEdit>, res: MedusaResponse): Promise<void> {
  res.json({ review: await editReview(req.scope, parse(uuid, req.params.id), req.validatedBody) })
}
