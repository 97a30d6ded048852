import { Module } from "@medusajs/framework/utils"
import { CarouselService } from "./service"

export const CAROUSEL = "carousel"

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [CAROUSEL]: CarouselService
  }
}

export default Module(CAROUSEL, { service: CarouselService })
