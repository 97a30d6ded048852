import { pageHead } from "~/entities/shop/shop"
import type { Route } from "./+types/orders"

export { MyOrdersPage as default } from "~/features/orders/my-orders-page"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = "The orders that were placed in this browser."
  return pageHead(matches, { title: "My Orders", description, path: "/orders", noindex: true })
}
