import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { requestConfirmationWorkflow } from "../../../../workflows/request-confirmation"

export async function POST(
  req: MedusaRequest<{ email: string }>,
  res: MedusaResponse,
): Promise<void> {
  await requestConfirmationWorkflow(req.scope).run({ input: req.validatedBody })
  res.json({})
}
