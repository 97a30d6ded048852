import type { Account } from "#contract/account"
import { LayoutDashboard, UserRound, UsersRound, type LucideIcon } from "lucide-react"

interface AccountLink {
  to: string
  label: string
  icon: LucideIcon
  /** Leads out of the storefront. */
  reloadDocument?: boolean
}

const PROFILE = { to: "/profile", label: "Profile Settings", icon: UserRound }
const TEAM = { to: "/staff/team", label: "Team", icon: UsersRound }
const DASHBOARD = { to: "/app", label: "Dashboard", icon: LayoutDashboard, reloadDocument: true }

export const ACCOUNT_LINKS: Record<Account["role"], AccountLink[]> = {
  customer: [PROFILE],
  assistant: [PROFILE, DASHBOARD],
  owner: [PROFILE, TEAM, DASHBOARD],
}
