import { pageHead } from "~/features/shop/page-head"
import type { Route } from "./+types/profile"

export { ProfilePage as default } from "~/features/account/profile/profile-page"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = "Your name, orders and delivery details."
  return pageHead(matches, {
    title: "Profile Settings",
    description,
    path: "/profile",
    noindex: true,
  })
}
