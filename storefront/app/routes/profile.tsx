import { t } from "#contract/language"
import { pageHead } from "~/entities/shop/shop"
import type { Route } from "./+types/profile"

export { ProfilePage as default } from "~/features/accounts/profile-page"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = t("Your name, orders and delivery details.")
  return pageHead(matches, {
    title: t("Profile Settings"),
    description,
    path: "/profile",
    noindex: true,
  })
}
