import { Module } from "@medusajs/framework/utils"
import { ReviewService } from "./service"

export const REVIEWS = "reviews"

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [REVIEWS]: ReviewService
  }
}

export default Module(REVIEWS, { service: ReviewService })
