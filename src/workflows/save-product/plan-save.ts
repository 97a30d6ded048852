import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { CATALOG } from "../../modules/catalog"
import { planSave } from "../../modules/catalog/plan/plan"
import type { Save } from "../../modules/catalog/plan/save"
import { shippingLinks } from "../../queries/delivery"
import { findStoredProduct, noSuchProduct, readSurroundings } from "../../queries/product-form"

export const planSaveStep = createStep(
  "plan-save",
  async (save: Save, { container }) => {
    const [product, shop] = await Promise.all([
      findStoredProduct(container, save.id),
      readSurroundings(container),
    ])
    if (!product && (save.revision !== undefined || (await wasDeleted(container, save.id)))) {
      noSuchProduct()
    }
    const plan = planSave(save, product, shop)
    if (plan?.isNew) plan.links.push(...(await shippingLinks(container, [save.id])))
    return new StepResponse({ plan }, save.id)
  },
  // The read model may have read a price that has now been put back, and undoing emits no event.
  async (subject_id, { container }) => {
    if (subject_id) await container.resolve(CATALOG).noteChanges([{ kind: "product", subject_id }])
  },
)

async function wasDeleted(container: MedusaContainer, id: string): Promise<boolean> {
  const found = await container
    .resolve(Modules.PRODUCT)
    .listProducts({ id }, { select: ["id"], withDeleted: true })
  return found.length > 0
}
