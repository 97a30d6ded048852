import { Module } from "@medusajs/framework/utils"
import { ChatCheckoutService } from "./service"

export const CHAT_CHECKOUT = "chat_checkout"

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [CHAT_CHECKOUT]: ChatCheckoutService
  }
}

export default Module(CHAT_CHECKOUT, { service: ChatCheckoutService })
