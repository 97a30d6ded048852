import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { undoOf, type SettingsUpdate } from "../../modules/shop-settings/settings"

export const saveSettingsStep = createStep(
  "save-settings",
  async (update: SettingsUpdate, { container }) => {
    const settings = container.resolve(SHOP_SETTINGS)
    const before = await settings.read()
    await settings.update(update)
    return new StepResponse(undefined, undoOf(update, before))
  },
  async (undo, { container }) => {
    if (undo) await container.resolve(SHOP_SETTINGS).update(undo)
  },
)
