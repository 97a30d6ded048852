import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { CAROUSEL } from "../../../modules/carousel"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ images: await req.scope.resolve(CAROUSEL).activeSlides() })
}
