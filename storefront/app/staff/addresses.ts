import { MAX_SEARCH_LENGTH } from "#contract/limits"
import { PRODUCT_CONCERNS, type ProductConcern } from "#contract/product-form"
import { pageIn } from "~/lib/paging"

interface ListView {
  page?: number
  /** What narrows the list. A search is `search`, since the top bar's takes `q` for its own. */
  [name: string]: string | number | undefined
}

/** Leaves out what is empty, and the first page. */
export function staffListAddress(path: string, { page = 1, ...narrowing }: ListView): string {
  const named = Object.entries({ ...narrowing, page: page > 1 && page }).filter(
    ([, value]) => value,
  )
  const query = new URLSearchParams(named.map(([name, value]) => [name, String(value)]))
  return named.length > 0 ? `${path}?${query}` : path
}

export function productSearchOf(typed: string): string {
  // Half of an emoji can't be written in an address.
  return typed
    .slice(0, MAX_SEARCH_LENGTH)
    .replace(/[\p{Cc}\p{Cs}]/gu, " ")
    .trim()
}

export const DESK_PATH = "/staff/orders"
export const NEW_ORDER_PATH = `${DESK_PATH}/new`

export function deskOrderPath(id: string): string {
  return `${DESK_PATH}/${id}`
}

export const COUNTER_PATH = `${NEW_ORDER_PATH}?counter`
export const COURIERS_PATH = "/staff/couriers"
export const PHOTOS_PATH = "/staff/photos"
export const OFFERS_PATH = "/staff/offers"
export const SEARCH_PATH = "/staff/search"

export const BOOKS_PATH = "/staff/books"
export const CUSTOMERS_PATH = "/staff/customers"
export const PURCHASES_PATH = "/staff/purchases"

export function purchasePath(id: string): string {
  return `${PURCHASES_PATH}/${id}`
}

export function statementPath(id: string): string {
  return `${COURIERS_PATH}/${id}`
}

export function printAddress(numbers: number[]): string {
  return `/staff/print?number=${numbers.join()}`
}

export const PRICES_PATH = "/staff/prices"

export function sheetPath(id: string): string {
  return `${PRICES_PATH}/${id}`
}

/** What the list shows, as its address says. */
export interface ProductsView {
  search: string
  concern: ProductConcern | undefined
  page: number
}

export function readProductsView(parameters: URLSearchParams): ProductsView {
  return {
    search: productSearchOf(parameters.get("search") ?? ""),
    concern: PRODUCT_CONCERNS.find((each) => each === parameters.get("concern")),
    page: pageIn(parameters),
  }
}

export function productsAddress(view: Partial<ProductsView>): string {
  return staffListAddress("/staff/products", view)
}
