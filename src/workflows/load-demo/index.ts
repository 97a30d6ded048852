import type { MedusaContainer } from "@medusajs/framework/types"
import { DEMO_CONTACTS } from "#contract/demo"
import { CAROUSEL } from "../../modules/carousel"
import { CATALOG } from "../../modules/catalog"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { catchUpReadModel } from "../read-model"
import { removeDemoWorkflow } from "../remove-demo"
import { addDemoProducts } from "./add-products"
import { storePicture } from "./store-picture"

/** Starts by clearing what an interrupted load left, so nothing here needs undoing. */
export async function loadDemo(container: MedusaContainer): Promise<void> {
  await removeDemoWorkflow(container).run()
  await addDemoProducts(container)
  await addDemoSlides(container)

  // The first page that anyone sees should be whole.
  await container.resolve(CATALOG).reconcile()
  await catchUpReadModel(container)

  const settings = container.resolve(SHOP_SETTINGS)
  await settings.update({ contacts: DEMO_CONTACTS })
  await settings.settleDemo()
}

async function addDemoSlides(container: MedusaContainer): Promise<void> {
  const { demoSlides } = await import("../../../seed/slides.js")
  for (const [display_order, { picture, ...words }] of demoSlides.entries()) {
    const { id: file_id, url: image_url } = await storePicture(container, picture)
    await container
      .resolve(CAROUSEL)
      .createCarouselSlides({ ...words, file_id, image_url, display_order, demo: true })
  }
}
