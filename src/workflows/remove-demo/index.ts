import type { MedusaContainer } from "@medusajs/framework/types"
import { createWorkflow, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import { deleteProductsWorkflow, deleteReservationsStep } from "@medusajs/medusa/core-flows"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { discardFilesStep } from "../discard-files"
import { clearDemoDressingStep } from "./clear-dressing"
import { findDemoStep, type FoundDemo } from "./find-demo"
import { handOverStep } from "./hand-over"

/** Removes the demo, and nothing that staff made or edited. Running it again finishes the job. */
export const removeDemoWorkflow = createWorkflow("remove-demo", () => {
  const demo = findDemoStep()
  // Whoever tried the demo may have confirmed an order, whose stock Medusa would not let go.
  deleteReservationsStep(demo.reservationIds)
  deleteProductsWorkflow.runAsStep({ input: { ids: demo.productIds } })
  clearDemoDressingStep(demo.slideIds)
  handOverStep(demo)
  discardFilesStep(demo.fileIds)
  return new WorkflowResponse(demo)
})

/** Removes whatever there is of the demo, and keeps later starts from loading it. */
export async function declineDemo(container: MedusaContainer): Promise<FoundDemo> {
  const { result } = await removeDemoWorkflow(container).run()
  await container.resolve(SHOP_SETTINGS).settleDemo()
  return result
}
