import type { CheckoutRefusal } from "../checkout"
import type { ColumnQuestion } from "../price-sheet"
import type { ProductConflict } from "../product-form"
import type { BooksRoutes } from "./books"
import type { OrdersRoutes } from "./orders"
import type { ProductsRoutes } from "./products"
import type { ShopRoutes } from "./shop"
import type { StoreRoutes } from "./store"

export type { ApiError } from "../errors"

/**
 * What each of the shop's own routes answers. `docs/openapi.json` is made from this: a comment's
 * first paragraph is the route's summary, and the rest its rules.
 */
export interface Routes
  extends StoreRoutes, ShopRoutes, ProductsRoutes, OrdersRoutes, BooksRoutes {}

/** The refusals that carry more than an `ApiError`, by route and status. */
export interface Refusals {
  "POST /store/chat-checkout": { 409: CheckoutRefusal }
  "POST /admin/catalog": { 409: ProductConflict }
  "POST /admin/catalog/{id}": { 409: ProductConflict }
  "POST /admin/price-sheets": { 422: ColumnQuestion }
}
