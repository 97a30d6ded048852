import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { CAROUSEL } from "../../../modules/carousel"

/** Gives the id of the slide's file, or none if the slide is gone already. */
export const deleteSlideStep = createStep(
  "delete-slide",
  async (id: string, { container }) => {
    const carousel = container.resolve(CAROUSEL)
    const [slide] = await carousel.listCarouselSlides({ id })
    await carousel.deleteCarouselSlides(id)
    return new StepResponse(slide ? [slide.file_id] : [], slide ?? null)
  },
  async (slide, { container }) => {
    if (slide) await container.resolve(CAROUSEL).createCarouselSlides(slide)
  },
)
