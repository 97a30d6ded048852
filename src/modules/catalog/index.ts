import { Module } from "@medusajs/framework/utils"
import { CatalogService } from "./service"

export type { CatalogChange, ChangeKind } from "./service/changes"
export type { PriceActor, PriceRequest } from "./service/price-history"
export type { CatalogSource } from "./service/read-model"

export const CATALOG = "catalog"

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [CATALOG]: CatalogService
  }
}

export default Module(CATALOG, { service: CatalogService })
