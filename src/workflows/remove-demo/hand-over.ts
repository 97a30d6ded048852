import { Modules } from "@medusajs/framework/utils"
import { createStep } from "@medusajs/framework/workflows-sdk"
import { CAROUSEL } from "../../modules/carousel"
import { CATALOG } from "../../modules/catalog"
import { catchUpReadModel } from "../read-model"
import type { FoundDemo } from "./find-demo"

/** Takes the demo's mark off what staff edited, and shows the shop as it now is. */
export const handOverStep = createStep("hand-over", async (demo: FoundDemo, { container }) => {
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
