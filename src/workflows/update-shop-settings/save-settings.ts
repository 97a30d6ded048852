import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { demoContactsCleared, hasOwnNumber } from "#contract/demo"
import type { ShopSettings } from "#contract/shop"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { undoOf, type SettingsUpdate } from "../../modules/shop-settings/settings"

/** A shop with a number of its own is a real one, where the demo's contacts are dead buttons. */
function replacingDemoContacts(update: SettingsUpdate, before: ShopSettings): SettingsUpdate {
  if (!hasOwnNumber(update.contacts ?? {})) return update
  return { ...update, contacts: { ...demoContactsCleared(before.contacts), ...update.contacts } }
}

export const saveSettingsStep = createStep(
  "save-settings",
  async (asked: SettingsUpdate, { container }) => {
    const settings = container.resolve(SHOP_SETTINGS)
    const before = await settings.read()
    const update = replacingDemoContacts(asked, before)
    await settings.update(update)
    return new StepResponse(undefined, undoOf(update, before))
  },
  async (undo, { container }) => {
    if (undo) await container.resolve(SHOP_SETTINGS).update(undo)
  },
)
