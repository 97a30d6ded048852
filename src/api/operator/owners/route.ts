import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { OwnerLogin } from "#contract/operator"
import { saveOwnerWorkflow } from "../../../workflows/save-owner"

export async function POST(req: MedusaRequest<OwnerLogin>, res: MedusaResponse): Promise<void> {
  const { result } = await saveOwnerWorkflow(req.scope).run({ input: req.validatedBody })
  res.json({ email: req.validatedBody.email, created: result.created })
}
