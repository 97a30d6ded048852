import { pageHead } from "~/entities/shop/shop"
import type { Route } from "./+types/profile"

export { ProfilePage as default } from "~/features/accounts/profile-page"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = "Your name, orders and delivery details."
  return pageHead(matches, {
    title: "Profile Settings",
    description,
    path: "/profile",
    noindex: true,
  })
}
