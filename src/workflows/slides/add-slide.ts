import { createWorkflow, transform, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import { acquireLockStep, releaseLockStep, uploadFilesStep } from "@medusajs/medusa/core-flows"
import { CAROUSEL_LOCK } from "../lock"
import { appendSlideStep } from "./steps/append-slide"

interface Input {
  /** A WebP in base64. */
  picture: string
}

export const addSlideWorkflow = createWorkflow("add-slide", (input: Input) => {
  const upload = transform(input, ({ picture: content }) => ({
    files: [{ filename: "slide.webp", mimeType: "image/webp", access: "public" as const, content }],
  }))
  const files = uploadFilesStep(upload)
  acquireLockStep(CAROUSEL_LOCK)
  const slide = appendSlideStep(files)
  releaseLockStep(CAROUSEL_LOCK)
  return new WorkflowResponse(slide)
})
