import { t } from "#contract/language"
import { pageHead } from "~/entities/shop/shop"
import type { Route } from "./+types/cart"

export { CartPage as default } from "~/features/cart/cart-page"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = t("What you have chosen, at today’s prices.")
  return pageHead(matches, { title: t("Your Cart"), description, path: "/cart", noindex: true })
}
