import { createWorkflow, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import { acquireLockStep, releaseLockStep } from "@medusajs/medusa/core-flows"
import { CAROUSEL_LOCK } from "../lock"
import { changeSlideStep, type SlideChange } from "./steps/change-slide"

export const editSlideWorkflow = createWorkflow("edit-slide", (input: SlideChange) => {
  acquireLockStep(CAROUSEL_LOCK)
  const slide = changeSlideStep(input)
  releaseLockStep(CAROUSEL_LOCK)
  return new WorkflowResponse(slide)
})
