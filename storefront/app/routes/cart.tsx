import type { ReactNode } from "react"
import { CartPage } from "~/features/cart/cart-page"
import { pageHead } from "~/features/shop/page-head"
import type { Route } from "./+types/cart"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = "What you have chosen, at today’s prices."
  return pageHead(matches, { title: "Your Cart", description, path: "/cart", noindex: true })
}

export default function Cart(): ReactNode {
  return <CartPage />
}
