import type { ReactNode } from "react"
import { pageHead } from "~/features/shop/page-head"
import { DemandPage } from "~/features/staff/demand/demand-page"
import type { Route } from "./+types/staff-demand"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = "What shoppers wait for, and what they looked for in vain."
  return pageHead(matches, { title: "Demand", description, path: "/staff/demand", noindex: true })
}

export default function StaffDemand(): ReactNode {
  return <DemandPage />
}
