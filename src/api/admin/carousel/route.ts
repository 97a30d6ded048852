import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"

import { readSlide } from "../../../domain/products/pictures"
import { CAROUSEL } from "../../../modules/carousel"
import { addSlideWorkflow } from "../../../workflows/shop/carousel"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ images: await req.scope.resolve(CAROUSEL).allSlides() })
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const input = await readSlide(req.file)
  const { result: image } = await addSlideWorkflow(req.scope).run({ input })
  res.json({ image })
}
