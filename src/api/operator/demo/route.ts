import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { loadDemo } from "../../../workflows/shop/load-demo"
import { declineDemo } from "../../../workflows/shop/remove-demo"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await loadDemo(req.scope)
  res.json({})
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { productIds, slideIds } = await declineDemo(req.scope)
  res.json({ products: productIds.length, slides: slideIds.length })
}
