import type { MedusaContainer } from "@medusajs/framework/types"
import {
  createCollectionsWorkflow,
  createProductCategoriesWorkflow,
  deleteCollectionsWorkflow,
  deleteProductCategoriesWorkflow,
  updateCollectionsWorkflow,
  updateProductCategoriesWorkflow,
} from "@medusajs/medusa/core-flows"
import { refreshReadModel } from "../catalog/read-model"

/** The events come after the answer, and whoever saved looks for the change before then. */
async function show(_: unknown, { container }: { container: MedusaContainer }): Promise<void> {
  await refreshReadModel(container)
}

createCollectionsWorkflow.hooks.collectionsCreated(show)
updateCollectionsWorkflow.hooks.collectionsUpdated(show)
deleteCollectionsWorkflow.hooks.collectionsDeleted(show)
createProductCategoriesWorkflow.hooks.categoriesCreated(show)
updateProductCategoriesWorkflow.hooks.categoriesUpdated(show)
deleteProductCategoriesWorkflow.hooks.categoriesDeleted(show)
