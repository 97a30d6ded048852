import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { declineDemoWorkflow } from "../../../workflows/decline-demo"
import { loadDemoWorkflow } from "../../../workflows/load-demo"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await loadDemoWorkflow(req.scope).run()
  res.json({})
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { result } = await declineDemoWorkflow(req.scope).run()
  res.json({ products: result.productIds.length, slides: result.slideIds.length })
}
