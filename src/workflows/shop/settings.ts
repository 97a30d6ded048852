import { createStep, createWorkflow, StepResponse } from "@medusajs/framework/workflows-sdk"
import { updateShippingOptionsWorkflow } from "@medusajs/medusa/core-flows"
import { demoContactsCleared, hasOwnNumber } from "#contract/demo"
import { CURRENCY_CODE } from "#contract/money"
import type { SettingsUpdate, ShopSettings } from "#contract/shop"
import { undoOf } from "../../domain/shop/settings"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { findDeliveryOption } from "../../queries/shipping/delivery"

/** A shop with a number of its own is a real one, where the demo's contacts are dead buttons. */
function replacingDemoContacts(update: SettingsUpdate, before: ShopSettings): SettingsUpdate {
  if (!hasOwnNumber(update.contacts ?? {})) return update
  return { ...update, contacts: { ...demoContactsCleared(before.contacts), ...update.contacts } }
}

const saveSettingsStep = createStep(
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

/** Medusa's own carts and the dashboard's drafts charge by the shipping option, so it follows. */
const priceDeliveryStep = createStep(
  "price-delivery",
  async (amount: number | undefined, { container }) => {
    const option = amount === undefined ? undefined : await findDeliveryOption(container)
    if (option) {
      await updateShippingOptionsWorkflow(container).run({
        input: [{ id: option.id, prices: [{ currency_code: CURRENCY_CODE, amount }] }],
      })
    }
  },
)

export const updateShopSettingsWorkflow = createWorkflow(
  "update-shop-settings",
  (update: SettingsUpdate) => {
    saveSettingsStep(update)
    priceDeliveryStep(update.delivery_charge)
  },
)
