import { pageHead } from "~/entities/shop/shop"
import type { Route } from "./+types/cart"

export { CartPage as default } from "~/features/cart/cart-page"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = "What you have chosen, at today’s prices."
  return pageHead(matches, { title: "Your Cart", description, path: "/cart", noindex: true })
}
