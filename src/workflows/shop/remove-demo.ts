import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import {
  createStep,
  createWorkflow,
  StepResponse,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk"
import { deleteProductsWorkflow, deleteReservationsStep } from "@medusajs/medusa/core-flows"
import { demoContactsCleared } from "#contract/demo"
import { CAROUSEL } from "../../modules/carousel"
import { CATALOG } from "../../modules/catalog"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { graph } from "../../queries/graph"
import { readDemo } from "../../queries/shop/demo"
import { catchUpReadModel } from "../catalog/read-model"
import { forgetDeletedDemo } from "../products/bin"
import { discardFilesStep } from "./files"

interface FoundDemo {
  productIds: string[]
  slideIds: string[]
  editedProductIds: string[]
  editedSlideIds: string[]
  reservationIds: string[]
  fileIds: string[]
}

const idsOf = (items: { id: string }[]): string[] => items.map(({ id }) => id)

const findDemoStep = createStep("find-demo", async (_, { container }) => {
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

/** Removes the demo's slides, what the bin has of it, and each contact that is still the demo's. */
const removeSlidesAndContactsStep = createStep(
  "remove-slides-and-contacts",
  async (slideIds: string[], { container }) => {
    await container.resolve(CAROUSEL).deleteCarouselSlides(slideIds)
    await forgetDeletedDemo(container)

    const settings = container.resolve(SHOP_SETTINGS)
    await settings.update({ contacts: demoContactsCleared((await settings.read()).contacts) })
  },
)

/** Takes the demo's mark off what staff edited, and shows the shop as it now is. */
const keepEditedStep = createStep("keep-edited", async (demo: FoundDemo, { container }) => {
  const { productIds, editedProductIds, editedSlideIds } = demo
  // Medusa drops a key that is given as an empty text.
  const metadata = { demo: "", demo_file_ids: "" }
  for (const id of editedProductIds) {
    await container.resolve(Modules.PRODUCT).updateProducts(id, { metadata })
  }
  for (const id of editedSlideIds) {
    await container.resolve(CAROUSEL).updateCarouselSlides({ id, demo: false })
  }

  const changed = [...productIds, ...editedProductIds]
  await container
    .resolve(CATALOG)
    .noteChanges(changed.map((subject_id) => ({ kind: "product", subject_id })))
  await catchUpReadModel(container)
})

/** Removes the demo, and nothing that staff made or edited. Running it again finishes the job. */
export const removeDemoWorkflow = createWorkflow("remove-demo", () => {
  const demo = findDemoStep()
  // Whoever tried the demo may have confirmed an order, whose stock Medusa would not let go.
  deleteReservationsStep(demo.reservationIds)
  deleteProductsWorkflow.runAsStep({ input: { ids: demo.productIds } })
  removeSlidesAndContactsStep(demo.slideIds)
  keepEditedStep(demo)
  discardFilesStep(demo.fileIds)
  return new WorkflowResponse(demo)
})

/** Removes whatever there is of the demo, and keeps later starts from loading it. */
export async function declineDemo(container: MedusaContainer): Promise<FoundDemo> {
  const { result } = await removeDemoWorkflow(container).run()
  await container.resolve(SHOP_SETTINGS).settleDemo()
  return result
}

interface PicturedProduct {
  id: string
  thumbnail: string | null
  images: { url: string }[]
  metadata: { demo_file_ids?: string[]; colors?: unknown } | null
}

/** The demo's pictures, but for those that a remaining product or a past order still shows. */
async function unusedDemoFiles(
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
