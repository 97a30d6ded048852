import type { ReactNode } from "react"
import { TeamPage } from "~/features/staff/team/team-page"
import { pageHead } from "~/features/shop/page-head"
import type { Route } from "./+types/staff-team"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = "The people who can manage this shop."
  return pageHead(matches, { title: "Team", description, path: "/staff/team", noindex: true })
}

export default function StaffTeam(): ReactNode {
  return <TeamPage />
}
