import { pageHead } from "~/entities/shop/shop"
import type { Route } from "./+types/checkout"

export { CheckoutPage as default } from "~/features/checkout/checkout-page"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = "Send your order to the shop in a chat."
  return pageHead(matches, { title: "Checkout", description, path: "/checkout", noindex: true })
}
