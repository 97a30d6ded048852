import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { createStep } from "@medusajs/framework/workflows-sdk"
import type { SavePlan } from "../../modules/catalog/plan/plan"
import { findFreeHandle } from "../../queries/free-handle"
import { handleLock, withLock } from "../lock"

/**
 * The product, its pictures, its options and its variants, in one transaction. It can't be undone,
 * so it comes after every step that can fail the save.
 */
export const writeProductStep = createStep(
  "write-product",
  async (plan: SavePlan, { container }) => {
    await (plan.isNew ? create(container, plan) : update(container, plan))
  },
)

async function create(container: MedusaContainer, plan: SavePlan): Promise<void> {
  const { title = "", description, thumbnail, collection_id, ...details } = plan.details
  await withLock(container, handleLock("product"), async () =>
    container.resolve(Modules.PRODUCT).createProducts({
      ...details,
      id: plan.id,
      title,
      handle: await findFreeHandle(container, "product", title),
      description: description ?? undefined,
      collection_id: collection_id ?? undefined,
      options: plan.options.map(({ title, added }) => ({ title, values: added })),
      variants: plan.variants,
    }),
  )
}

async function update(
  container: MedusaContainer,
  { id, details, options, variants }: SavePlan,
): Promise<void> {
  const changes = {
    ...details,
    ...(options.length > 0 && { option_ids: options.map((option) => option.id) }),
    ...(variants && { variants }),
  }
  if (Object.keys(changes).length === 0) return
  await container.resolve(Modules.PRODUCT).updateProducts(id, changes)
}
