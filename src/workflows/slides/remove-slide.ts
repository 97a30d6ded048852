import { createWorkflow, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import { acquireLockStep, releaseLockStep } from "@medusajs/medusa/core-flows"
import { CAROUSEL_LOCK } from "../lock"
import { deleteSlideStep } from "./steps/delete-slide"
import { discardFileStep } from "./steps/discard-file"

export const removeSlideWorkflow = createWorkflow("remove-slide", (input: { id: string }) => {
  acquireLockStep(CAROUSEL_LOCK)
  const fileId = deleteSlideStep(input.id)
  releaseLockStep(CAROUSEL_LOCK)
  discardFileStep(fileId)
  return new WorkflowResponse(undefined)
})
