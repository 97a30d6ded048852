import { Module } from "@medusajs/framework/utils"
import { BooksService } from "./service"

export const BOOKS = "books"

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [BOOKS]: BooksService
  }
}

export default Module(BOOKS, { service: BooksService })
