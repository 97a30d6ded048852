import { createWorkflow, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import { removeDemoWorkflow } from "../remove-demo"
import { addDemoProductsStep } from "./add-products"
import { addDemoSlidesStep } from "./add-slides"
import { finishDemoStep } from "./finish"

/** Starts by clearing what an interrupted load left, which compensation can't do after a kill. */
export const loadDemoWorkflow = createWorkflow("load-demo", () => {
  removeDemoWorkflow.runAsStep({ input: undefined })
  addDemoProductsStep()
  addDemoSlidesStep()
  finishDemoStep()
  return new WorkflowResponse(undefined)
})
