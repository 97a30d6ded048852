import type { MedusaContainer } from "@medusajs/framework/types"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { CAROUSEL } from "../../modules/carousel"
import { graph } from "../../queries/graph"

interface MarkedProduct {
  id: string
  metadata: { demo?: unknown; demo_file_ids?: string[] } | null
}

export const findDemoStep = createStep("find-demo", async (_, { container }) => {
  const all = await graph<MarkedProduct>(container, {
    entity: "product",
    fields: ["id", "metadata"],
  })
  const products = all.filter(({ metadata }) => metadata?.demo === true)
  const slides = await container.resolve(CAROUSEL).listCarouselSlides({ demo: true })
  const productIds = products.map(({ id }) => id)
  return new StepResponse({
    productIds,
    reservationIds: await reservationsOf(container, productIds),
    slideIds: slides.map(({ id }) => id),
    fileIds: [
      ...products.flatMap(({ metadata }) => metadata?.demo_file_ids ?? []),
      ...slides.map(({ file_id }) => file_id),
    ],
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
  const reservations = await graph<{ id: string }>(container, {
    entity: "reservation",
    fields: ["id"],
    filters: { inventory_item_id },
  })
  return reservations.map(({ id }) => id)
}
