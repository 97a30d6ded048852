import type { MedusaContainer } from "@medusajs/framework/types"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { readDemo } from "../../queries/demo"
import { graph } from "../../queries/graph"
import { unusedDemoFiles } from "./unused-files"

export interface FoundDemo {
  productIds: string[]
  slideIds: string[]
  editedProductIds: string[]
  editedSlideIds: string[]
  reservationIds: string[]
  fileIds: string[]
}

const idsOf = (items: { id: string }[]): string[] => items.map(({ id }) => id)

export const findDemoStep = createStep("find-demo", async (_, { container }) => {
  const { products, slides } = await readDemo(container)
  const [productIds, slideIds] = [idsOf(products.untouched), idsOf(slides.untouched)]
  return new StepResponse<FoundDemo>({
    productIds,
    slideIds,
    editedProductIds: idsOf(products.edited),
    editedSlideIds: idsOf(slides.edited),
    reservationIds: await reservationsOf(container, productIds),
    fileIds: await unusedDemoFiles(container, productIds, slideIds),
  })
})

async function reservationsOf(container: MedusaContainer, product_id: string[]): Promise<string[]> {
  const variants = await graph<{ inventory_items: { inventory_item_id: string }[] }>(container, {
    entity: "product_variant",
    fields: ["inventory_items.inventory_item_id"],
    filters: { product_id },
  })
  const inventory_item_id = variants.flatMap(({ inventory_items }) =>
    inventory_items.map((item) => item.inventory_item_id),
  )
  return idsOf(
    await graph<{ id: string }>(container, {
      entity: "reservation",
      fields: ["id"],
      filters: { inventory_item_id },
    }),
  )
}
