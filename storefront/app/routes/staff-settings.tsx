import type { ReactNode } from "react"
import { pageHead } from "~/features/shop/page-head"
import { SettingsPage } from "~/features/staff/settings/settings-page"
import type { Route } from "./+types/staff-settings"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageHead(matches, {
    title: "Shop Settings",
    description: "The shop's name, contacts and terms.",
    path: "/staff/settings",
    noindex: true,
  })
}

export default function StaffSettings(): ReactNode {
  return <SettingsPage />
}
