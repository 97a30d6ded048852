import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { SLIDE_PICTURE } from "#contract/carousel"
import { fitToSlide, readPicture } from "../../../domain/products/pictures"
import { CAROUSEL } from "../../../modules/carousel"
import { addSlideWorkflow } from "../../../workflows/shop/carousel"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ images: await req.scope.resolve(CAROUSEL).allSlides() })
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const picture = await readPicture(req.file, SLIDE_PICTURE, fitToSlide)
  const { result: image } = await addSlideWorkflow(req.scope).run({ input: { picture } })
  res.json({ image })
}
