import { t } from "#contract/language"
import { pageHead } from "~/entities/shop/shop"
import type { Route } from "./+types/checkout"

export { CheckoutPage as default } from "~/features/checkout/checkout-page"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = t("Send your order to the shop in a chat.")
  return pageHead(matches, { title: t("Checkout"), description, path: "/checkout", noindex: true })
}
