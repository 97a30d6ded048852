import { Module } from "@medusajs/framework/utils"
import { PriceSheetService } from "./service"

export type { Preview } from "./service"
export type { Journal, Outcome, Step, Task } from "./service/journal"
export type { SheetRecord } from "./service/record"

export const PRICE_SHEETS = "price_sheets"

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [PRICE_SHEETS]: PriceSheetService
  }
}

export default Module(PRICE_SHEETS, { service: PriceSheetService })
