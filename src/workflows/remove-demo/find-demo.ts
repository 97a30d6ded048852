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
  return new StepResponse({
    productIds: products.map(({ id }) => id),
    slideIds: slides.map(({ id }) => id),
    fileIds: [
      ...products.flatMap(({ metadata }) => metadata?.demo_file_ids ?? []),
      ...slides.map(({ file_id }) => file_id),
    ],
  })
})
