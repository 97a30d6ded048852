import { Module } from "@medusajs/framework/utils"
import { PriceSheetService } from "./service"

export const PRICE_SHEETS = "price_sheets"

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [PRICE_SHEETS]: PriceSheetService
  }
}

export default Module(PRICE_SHEETS, { service: PriceSheetService })
