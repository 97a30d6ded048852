import { createWorkflow } from "@medusajs/framework/workflows-sdk"
import type { SettingsUpdate } from "../../modules/shop-settings/settings"
import { priceDeliveryStep } from "./price-delivery"
import { saveSettingsStep } from "./save-settings"

export const updateShopSettingsWorkflow = createWorkflow(
  "update-shop-settings",
  (update: SettingsUpdate) => {
    saveSettingsStep(update)
    priceDeliveryStep(update.delivery_charge)
  },
)
