import { Module } from "@medusajs/framework/utils"
import { ShippingService } from "./service"

export const SHIPPING = "shipping"

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [SHIPPING]: ShippingService
  }
}

export default Module(SHIPPING, { service: ShippingService })
