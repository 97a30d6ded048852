import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SlideEdit } from "#contract/carousel"
import { editSlideWorkflow, removeSlideWorkflow } from "../../../../workflows/shop/carousel"

export async function POST(req: MedusaRequest<SlideEdit>, res: MedusaResponse): Promise<void> {
  const input = { id: String(req.params.id), edit: req.validatedBody }
  const { result: image } = await editSlideWorkflow(req.scope).run({ input })
  res.json({ image })
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = String(req.params.id)
  await removeSlideWorkflow(req.scope).run({ input: { id } })
  res.json({ id, object: "carousel_image", deleted: true })
}
