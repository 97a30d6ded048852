import type { FileDTO } from "@medusajs/framework/types"
import {
  createStep,
  createWorkflow,
  StepResponse,
  transform,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk"
import { acquireLockStep, releaseLockStep, uploadFilesStep } from "@medusajs/medusa/core-flows"
import type { SlideEdit } from "#contract/carousel"
import type { SlidePicture } from "../../domain/products/pictures"
import { CAROUSEL } from "../../modules/carousel"
import { CAROUSEL_LOCK } from "../lock"
import { discardFilesStep } from "./files"

const appendSlideStep = createStep(
  "append-slide",
  async ({ files: [file], ratio }: { files: FileDTO[]; ratio: number }, { container }) => {
    const carousel = container.resolve(CAROUSEL)
    await carousel.requireRoom()
    const others = await carousel.listCarouselSlides()
    const { id } = await carousel.createCarouselSlides({
      file_id: file?.id,
      image_url: file?.url,
      ratio,
      display_order: Math.max(-1, ...others.map(({ display_order }) => display_order)) + 1,
    })
    return new StepResponse(await carousel.slide(id), id)
  },
  async (id, { container }) => {
    if (id) await container.resolve(CAROUSEL).deleteCarouselSlides(id)
  },
)

const WRITTEN = ["alt", "title", "subtitle", "link"] as const

interface SlideChange {
  id: string
  edit: SlideEdit
}

const changeSlideStep = createStep(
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

/** Gives the id of the slide's file, or none if the slide is gone already. */
const deleteSlideStep = createStep(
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

export const addSlideWorkflow = createWorkflow("add-slide", (input: SlidePicture) => {
  const upload = transform(input, ({ picture: content }) => ({
    files: [{ filename: "slide.webp", mimeType: "image/webp", access: "public" as const, content }],
  }))
  const files = uploadFilesStep(upload)
  acquireLockStep(CAROUSEL_LOCK)
  const slide = appendSlideStep({ files, ratio: input.ratio })
  releaseLockStep(CAROUSEL_LOCK)
  return new WorkflowResponse(slide)
})

export const editSlideWorkflow = createWorkflow("edit-slide", (input: SlideChange) => {
  acquireLockStep(CAROUSEL_LOCK)
  const slide = changeSlideStep(input)
  releaseLockStep(CAROUSEL_LOCK)
  return new WorkflowResponse(slide)
})

export const removeSlideWorkflow = createWorkflow("remove-slide", (input: { id: string }) => {
  acquireLockStep(CAROUSEL_LOCK)
  const fileIds = deleteSlideStep(input.id)
  releaseLockStep(CAROUSEL_LOCK)
  discardFilesStep(fileIds)
})
