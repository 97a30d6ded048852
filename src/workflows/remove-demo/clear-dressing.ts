import { createStep } from "@medusajs/framework/workflows-sdk"
import { demoContactsCleared } from "#contract/demo"
import { CAROUSEL } from "../../modules/carousel"
import { SHOP_SETTINGS } from "../../modules/shop-settings"

/** Removes the demo's slides, and each contact that is still the demo's. */
export const clearDemoDressingStep = createStep(
  "clear-demo-dressing",
  async (slideIds: string[], { container }) => {
    await container.resolve(CAROUSEL).deleteCarouselSlides(slideIds)

    const settings = container.resolve(SHOP_SETTINGS)
    await settings.update({ contacts: demoContactsCleared((await settings.read()).contacts) })
  },
)
