import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { CAROUSEL } from "../../modules/carousel"
import { storePicture } from "./store-picture"

export const addDemoSlidesStep = createStep("add-demo-slides", async (_, { container }) => {
  const { demoSlides } = await import("../../../seed/slides.js")
  for (const [display_order, { picture, ...words }] of demoSlides.entries()) {
    const { id: file_id, url: image_url } = await storePicture(container, picture)
    await container
      .resolve(CAROUSEL)
      .createCarouselSlides({ ...words, file_id, image_url, display_order, demo: true })
  }
  return new StepResponse(undefined)
})
