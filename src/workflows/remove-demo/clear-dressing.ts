import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import type { Contacts } from "#contract/shop"
import { demoContacts } from "../../../seed/settings"
import { CAROUSEL } from "../../modules/carousel"
import { SHOP_SETTINGS } from "../../modules/shop-settings"

/** Removes the demo's slides, and each contact that is still the demo's. */
export const clearDemoDressingStep = createStep(
  "clear-demo-dressing",
  async (slideIds: string[], { container }) => {
    await container.resolve(CAROUSEL).deleteCarouselSlides(slideIds)

    const settings = container.resolve(SHOP_SETTINGS)
    const { contacts } = await settings.read()
    const names = Object.keys(demoContacts) as (keyof Contacts)[]
    const stillDemo = names.filter((name) => contacts[name] === demoContacts[name])
    await settings.update({ contacts: Object.fromEntries(stillDemo.map((name) => [name, null])) })
    return new StepResponse(undefined)
  },
)
