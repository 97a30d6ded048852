import {
  Banknote,
  BellRing,
  ClipboardList,
  LayoutDashboard,
  Settings,
  Smartphone,
  Star,
  Sun,
  UserRound,
  UsersRound,
  type LucideIcon,
} from "lucide-react"
import type { ReactNode } from "react"
import type { Account } from "#contract/account"
import { t } from "#contract/language"
import { useShop } from "~/entities/shop/shop"
import { Avatar } from "~/ui/avatar"

type PersonProps = Pick<Account, "full_name" | "email"> & Partial<Pick<Account, "avatar_url">>

export function Person({ full_name, email, avatar_url }: PersonProps): ReactNode {
  return (
    <div className="flex min-w-0 items-center gap-3">
      <Avatar name={full_name || email} src={avatar_url} size="medium" />
      <div className="min-w-0">
        <p className="font-semibold">
          <bdi>{full_name || email}</bdi>
        </p>
        {full_name && <p className="text-sm text-muted">{email}</p>}
      </div>
    </div>
  )
}

interface AccountLink {
  to: string
  label: string
  icon: LucideIcon
  /** Leads out of the storefront. */
  reloadDocument?: boolean
}

const PROFILE = { to: "/profile", label: "Profile Settings", icon: UserRound }
const TODAY = { to: "/staff", label: "Today", icon: Sun }
const ORDERS = { to: "/staff/orders", label: "Orders", icon: ClipboardList }
const PRODUCTS = { to: "/staff/products", label: "Products", icon: Smartphone }
const PRICES = { to: "/staff/prices", label: "Prices", icon: Banknote }
export const DEMAND = { to: "/staff/demand", label: "Demand", icon: BellRing }
const REVIEWS = { to: "/staff/reviews", label: "Reviews", icon: Star }
const SETTINGS = { to: "/staff/settings", label: "Shop Settings", icon: Settings }
const TEAM = { to: "/staff/team", label: "Team", icon: UsersRound }
const DASHBOARD = { to: "/app", label: "Dashboard", icon: LayoutDashboard, reloadDocument: true }

const LINKS: Record<Account["role"], AccountLink[]> = {
  customer: [PROFILE],
  assistant: [TODAY, ORDERS, PRODUCTS, PRICES, DEMAND, REVIEWS, DASHBOARD, PROFILE],
  owner: [TODAY, ORDERS, PRODUCTS, PRICES, DEMAND, REVIEWS, SETTINGS, TEAM, DASHBOARD, PROFILE],
}

export function useAccountLinks(role: Account["role"] = "customer"): AccountLink[] {
  const { has_reviews } = useShop()
  return LINKS[role]
    .filter((link) => link !== REVIEWS || has_reviews)
    .map((link) => (link === PROFILE ? { ...link, label: t("Profile Settings") } : link))
}
