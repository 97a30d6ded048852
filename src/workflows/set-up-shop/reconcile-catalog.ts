import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { CATALOG } from "../../modules/catalog"

export const reconcileCatalogStep = createStep("reconcile-catalog", async (_, { container }) => {
  await container.resolve(CATALOG).reconcile()
  return new StepResponse(undefined)
})
