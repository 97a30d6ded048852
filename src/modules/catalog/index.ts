import { Module } from "@medusajs/framework/utils"
import { CatalogService } from "./service"

export const CATALOG = "catalog"

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [CATALOG]: CatalogService
  }
}

export default Module(CATALOG, { service: CatalogService })
