import { t } from "#contract/language"
import { pageHead } from "~/entities/shop/shop"
import type { Route } from "./+types/orders"

export { MyOrdersPage as default } from "~/features/orders/my-orders-page"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = t("The orders that were placed in this browser.")
  return pageHead(matches, { title: t("My Orders"), description, path: "/orders", noindex: true })
}
