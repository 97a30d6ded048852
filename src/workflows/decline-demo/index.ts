import {
  createStep,
  createWorkflow,
  StepResponse,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { removeDemoWorkflow } from "../remove-demo"

const settleDemoStep = createStep("settle-demo", async (_, { container }) => {
  await container.resolve(SHOP_SETTINGS).settleDemo()
  return new StepResponse(undefined)
})

/** Removes whatever there is of the demo, and keeps later starts from loading it. */
export const declineDemoWorkflow = createWorkflow("decline-demo", () => {
  const removed = removeDemoWorkflow.runAsStep({ input: undefined })
  settleDemoStep()
  return new WorkflowResponse(removed)
})
