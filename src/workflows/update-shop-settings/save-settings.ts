import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import type { SettingsUpdate } from "../../modules/shop-settings/settings"

export const saveSettingsStep = createStep(
  "save-settings",
  async (update: SettingsUpdate, { container }) => {
    const settings = container.resolve(SHOP_SETTINGS)
    const before = await settings.read()
    await settings.update(update)
    return new StepResponse(undefined, before)
  },
  async (before, { container }) => {
    if (before) await container.resolve(SHOP_SETTINGS).update(before)
  },
)
