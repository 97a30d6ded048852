import type { FileDTO } from "@medusajs/framework/types"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { CAROUSEL } from "../../../modules/carousel"

export const appendSlideStep = createStep(
  "append-slide",
  async ([file]: FileDTO[], { container }) => {
    const carousel = container.resolve(CAROUSEL)
    await carousel.requireRoom()
    const others = await carousel.listCarouselSlides()
    const { id } = await carousel.createCarouselSlides({
      file_id: file?.id,
      image_url: file?.url,
      display_order: Math.max(-1, ...others.map(({ display_order }) => display_order)) + 1,
    })
    return new StepResponse(await carousel.slide(id), id)
  },
  async (id, { container }) => {
    if (id) await container.resolve(CAROUSEL).deleteCarouselSlides(id)
  },
)
