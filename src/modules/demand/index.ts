import { Module } from "@medusajs/framework/utils"
import { DemandService } from "./service"

export const DEMAND = "demand"

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [DEMAND]: DemandService
  }
}

export default Module(DEMAND, { service: DemandService })
