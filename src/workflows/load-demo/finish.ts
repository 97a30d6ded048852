import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { DEMO_CONTACTS } from "#contract/demo"
import { CATALOG } from "../../modules/catalog"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { catalogSource } from "../../queries/catalog-source"

export const finishDemoStep = createStep("finish-demo", async (_, { container }) => {
  // The first page that anyone sees should be whole.
  const catalog = container.resolve(CATALOG)
  await catalog.reconcile()
  await catalog.catchUp(catalogSource(container))

  const settings = container.resolve(SHOP_SETTINGS)
  await settings.update({ contacts: DEMO_CONTACTS })
  await settings.settleDemo()
  return new StepResponse(undefined)
})
