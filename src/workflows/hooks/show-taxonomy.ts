import type { MedusaContainer } from "@medusajs/framework/types"
import {
  createCollectionsWorkflow,
  createProductCategoriesWorkflow,
  deleteCollectionsWorkflow,
  deleteProductCategoriesWorkflow,
  updateCollectionsWorkflow,
  updateProductCategoriesWorkflow,
} from "@medusajs/medusa/core-flows"
import { CATALOG } from "../../modules/catalog"
import { catalogSource } from "../../queries/catalog-source"

/** The events come after the answer, and whoever saved looks for the change before then. */
async function show(_: unknown, { container }: { container: MedusaContainer }): Promise<void> {
  await container.resolve(CATALOG).refresh(catalogSource(container))
}

createCollectionsWorkflow.hooks.collectionsCreated(show)
updateCollectionsWorkflow.hooks.collectionsUpdated(show)
deleteCollectionsWorkflow.hooks.collectionsDeleted(show)
createProductCategoriesWorkflow.hooks.categoriesCreated(show)
updateProductCategoriesWorkflow.hooks.categoriesUpdated(show)
deleteProductCategoriesWorkflow.hooks.categoriesDeleted(show)
