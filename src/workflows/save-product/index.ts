import { ProductWorkflowEvents } from "@medusajs/framework/utils"
import { createWorkflow, transform, when } from "@medusajs/framework/workflows-sdk"
import {
  acquireLockStep,
  createInventoryItemsStep,
  createInventoryLevelsStep,
  createPriceSetsStep,
  createProductOptionsStep,
  createRemoteLinkStep,
  deleteProductVariantsWorkflow,
  emitEventStep,
  releaseLockStep,
  updateProductOptionValuesOnProductStep,
} from "@medusajs/medusa/core-flows"
import type { Save } from "../../modules/catalog/plan/save"
import { productLock } from "../lock"
import { changePricesStep } from "./change-prices"
import { createOptionValuesStep } from "./create-option-values"
import { optionWrites } from "./option-writes"
import { planSaveStep } from "./plan-save"
import { recountStockStep } from "./recount-stock"
import { withdrawOptionValuesStep } from "./withdraw-option-values"
import { writeProductStep } from "./write-product"

/**
 * Makes a product what its form says, wholly or not at all. Medusa's product workflows undo
 * neither prices nor options, so this one writes what can be undone first, and the product last.
 */
export const saveProductWorkflow = createWorkflow("save-product", (save: Save) => {
  const lock = transform(save, (data) => ({ ...productLock(data), executeOnSubWorkflow: true }))
  acquireLockStep(lock)

  const planned = planSaveStep(save)
  const plan = transform(planned, (data) => data.plan!)

  when("variants-go", planned, ({ plan }) => Boolean(plan?.removedVariantIds.length)).then(() => {
    deleteProductVariantsWorkflow.runAsStep({ input: { ids: plan.removedVariantIds } })
  })

  when("anything-changes", planned, ({ plan }) => Boolean(plan)).then(() => {
    recountStockStep(plan.stock.recounts)
    createInventoryItemsStep(plan.stock.items)
    createInventoryLevelsStep(plan.stock.levels)
    createPriceSetsStep(plan.prices.created)
    changePricesStep(plan.prices.changed)
    createRemoteLinkStep(plan.links)

    const options = transform(plan, optionWrites)
    createProductOptionsStep(options.created)
    createOptionValuesStep(options.values)
    updateProductOptionValuesOnProductStep(options.offered)

    // Medusa holds the event back until the workflow has succeeded.
    const event = transform(plan, ({ id, isNew }) => ({
      eventName: isNew ? ProductWorkflowEvents.CREATED : ProductWorkflowEvents.UPDATED,
      data: { id },
    }))
    emitEventStep(event)
    writeProductStep(plan)
    withdrawOptionValuesStep(options.withdrawn)
  })

  releaseLockStep(lock)
})
