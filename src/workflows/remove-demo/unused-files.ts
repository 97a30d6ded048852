import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { CAROUSEL } from "../../modules/carousel"
import { graph } from "../../queries/graph"

interface PicturedProduct {
  id: string
  thumbnail: string | null
  images: { url: string }[]
  metadata: { demo_file_ids?: string[]; colors?: unknown } | null
}

/** The demo's pictures, but for those that a remaining product or a past order still shows. */
export async function unusedDemoFiles(
  container: MedusaContainer,
  goingProductIds: string[],
  goingSlideIds: string[],
): Promise<string[]> {
  const [marked, products, slides, orderLines] = await Promise.all([
    graph<Pick<PicturedProduct, "metadata">>(container, {
      entity: "product",
      fields: ["metadata"],
      filters: { metadata: { demo: true } },
      withDeleted: true,
    }),
    graph<PicturedProduct>(container, {
      entity: "product",
      fields: ["id", "thumbnail", "images.url", "metadata"],
    }),
    container.resolve(CAROUSEL).listCarouselSlides({ id: goingSlideIds }),
    container.resolve(Modules.ORDER).listOrderLineItems({}, { select: ["thumbnail"] }),
  ])
  // A file's address ends in its id.
  const shown = JSON.stringify([
    orderLines.map(({ thumbnail }) => thumbnail),
    products
      .filter(({ id }) => !goingProductIds.includes(id))
      .map(({ thumbnail, images, metadata }) => [thumbnail, images, metadata?.colors]),
  ])
  const files = new Set([
    ...marked.flatMap(({ metadata }) => metadata?.demo_file_ids ?? []),
    ...slides.map(({ file_id }) => file_id),
  ])
  return [...files].filter((id) => !shown.includes(id))
}
