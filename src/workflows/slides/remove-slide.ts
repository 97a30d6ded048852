import { createWorkflow } from "@medusajs/framework/workflows-sdk"
import { acquireLockStep, releaseLockStep } from "@medusajs/medusa/core-flows"
import { discardFilesStep } from "../discard-files"
import { CAROUSEL_LOCK } from "../lock"
import { deleteSlideStep } from "./steps/delete-slide"

export const removeSlideWorkflow = createWorkflow("remove-slide", (input: { id: string }) => {
  acquireLockStep(CAROUSEL_LOCK)
  const fileIds = deleteSlideStep(input.id)
  releaseLockStep(CAROUSEL_LOCK)
  discardFilesStep(fileIds)
})
