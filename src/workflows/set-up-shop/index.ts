import { createWorkflow, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import { ensureDeliveryStep } from "./ensure-delivery"
import { ensureLocationStep } from "./ensure-location"
import { ensurePublishableKeyStep } from "./ensure-publishable-key"
import { ensureRegionStep } from "./ensure-region"
import { ensureTaxonomyStep } from "./ensure-taxonomy"
import { reconcileCatalogStep } from "./reconcile-catalog"

/**
 * Runs at every start. Each step adds only what is missing, so none needs undoing, and a run that
 * was cut off is finished by the next. Gives the storefront's publishable key.
 */
export const setUpShopWorkflow = createWorkflow("set-up-shop", () => {
  ensureRegionStep()
  ensureDeliveryStep(ensureLocationStep())
  ensureTaxonomyStep()
  reconcileCatalogStep()
  return new WorkflowResponse(ensurePublishableKeyStep())
})
