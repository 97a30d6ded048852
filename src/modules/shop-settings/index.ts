import { Module } from "@medusajs/framework/utils"
import { ShopSettingsService } from "./service"

export const SHOP_SETTINGS = "shop_settings"

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [SHOP_SETTINGS]: ShopSettingsService
  }
}

export default Module(SHOP_SETTINGS, { service: ShopSettingsService })
