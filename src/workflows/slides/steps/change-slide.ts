import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import type { SlideEdit } from "#contract/carousel"
import { CAROUSEL } from "../../../modules/carousel"

const WRITTEN = ["alt", "title", "subtitle", "link"] as const

export interface SlideChange {
  id: string
  edit: SlideEdit
}

export const changeSlideStep = createStep(
  "change-slide",
  async ({ id, edit }: SlideChange, { container }) => {
    const carousel = container.resolve(CAROUSEL)
    const slide = await carousel.slide(id)
    const before = await carousel.listCarouselSlides()

    // What staff wrote must outlive the demo. Moving or hiding a slide writes nothing.
    const rewritten = WRITTEN.some((name) => edit[name] !== undefined && edit[name] !== slide[name])
    const rows = (await carousel.allSlides())
      .filter((other) => other.id !== id)
      .map((other) => ({ id: other.id }))
      .toSpliced(edit.display_order ?? slide.display_order, 0, {
        id,
        ...edit,
        ...(rewritten && { demo: false }),
      })
    await carousel.updateCarouselSlides(
      rows.map((row, display_order) => ({ ...row, display_order })),
    )
    return new StepResponse(await carousel.slide(id), before)
  },
  async (before, { container }) => {
    if (before) await container.resolve(CAROUSEL).updateCarouselSlides(before)
  },
)
