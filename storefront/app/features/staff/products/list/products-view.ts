import { PRODUCT_CONCERNS, type ProductConcern } from "#contract/product-form"
import { listAddress, pageIn, productSearchOf } from "../../list-address"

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
  return listAddress("/staff/products", view)
}
