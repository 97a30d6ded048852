import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import {
  updateProductVariantsWorkflow,
  type UpdateProductVariantsWorkflowInput,
} from "@medusajs/medusa/core-flows"

/** Medusa's own routes give this workflow one product's variants at a time, which is slower. */
export async function POST(
  req: MedusaRequest<UpdateProductVariantsWorkflowInput>,
  res: MedusaResponse,
): Promise<void> {
  const { result } = await updateProductVariantsWorkflow(req.scope).run({ input: req.body })
  res.json({ updated: result.length })
}
