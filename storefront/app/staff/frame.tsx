import { clsx } from "clsx"
import {
  BadgePercent,
  Banknote,
  BellRing,
  Camera,
  CircleHelp,
  ClipboardList,
  LayoutDashboard,
  LogOut,
  Menu,
  NotebookText,
  Search,
  Settings,
  ShoppingBag,
  Smartphone,
  Star,
  Store,
  Sun,
  Truck,
  UsersRound,
  type LucideIcon,
} from "lucide-react"
import type { ReactNode } from "react"
import { Link, useLocation } from "react-router"
import { helpFor, MANUAL_PATH } from "#contract/manual"
import { useAccount } from "~/entities/session/account"
import { useSignOut } from "~/entities/session/sign-out"
import { useStaffControls } from "~/entities/session/staff-controls"
import { ShopLogo } from "~/entities/shop/logo"
import { useShop } from "~/entities/shop/shop"
import { AccountControl } from "~/features/accounts/account-control"
import { useDeskSummary, useHasOrders } from "~/staff/orders/queries"
import { useHasProducts } from "~/staff/products/queries"
import { ServerWarnings } from "~/staff/shop/server-warnings"
import { CountLink } from "~/ui/count-link"
import { MENU_ROW_CLASS, MenuLink } from "~/ui/menu-link"
import {
  BOOKS_PATH,
  COUNTER_PATH,
  COURIERS_PATH,
  DESK_PATH,
  OFFERS_PATH,
  PHOTOS_PATH,
  PRICES_PATH,
  SEARCH_PATH,
} from "./addresses"
import { useStaffApp } from "./installed-app"

interface Destination {
  to: string
  label: string
  icon: LucideIcon
  ownersOnly?: boolean
  /** It stays out of sight in a shop that has none of these. */
  needs?: "products" | "orders" | "reviews"
  /** Leads out of the storefront. */
  reloadDocument?: boolean
}

const TODAY = { to: "/staff", label: "Today", icon: Sun }
const ORDERS = { to: DESK_PATH, label: "Orders", icon: ClipboardList }
const SELL = { to: COUNTER_PATH, label: "Sell", icon: Store }
const PRODUCTS = { to: "/staff/products", label: "Products", icon: Smartphone }
const MORE = { to: "/staff/more", label: "More", icon: Menu }
const BOOKS = { to: BOOKS_PATH, label: "Books", icon: NotebookText }
const IN_BOOKS = /^\/staff\/(reports|cash|stock|customers|purchases|suppliers)/

const OTHERS: Destination[] = [
  { to: PRICES_PATH, label: "Prices", icon: Banknote },
  { to: COURIERS_PATH, label: "Couriers", icon: Truck, needs: "orders" },
  BOOKS,
  { to: OFFERS_PATH, label: "Sales and Codes", icon: BadgePercent, needs: "products" },
  { to: PHOTOS_PATH, label: "Photos", icon: Camera, needs: "products" },
  { to: "/staff/demand", label: "Demand", icon: BellRing, needs: "products" },
  { to: "/staff/reviews", label: "Reviews", icon: Star, needs: "reviews" },
  { to: "/staff/settings", label: "Shop Settings", icon: Settings, ownersOnly: true },
  { to: "/staff/team", label: "Team", icon: UsersRound, ownersOnly: true },
]

const OUTSIDE: Destination[] = [
  { to: "/", label: "View the Shop", icon: ShoppingBag },
  { to: "/app", label: "Dashboard", icon: LayoutDashboard, reloadDocument: true },
  { to: MANUAL_PATH, label: "Help", icon: CircleHelp, reloadDocument: true },
]

function useOthers(): Destination[] {
  const isOwner = useAccount().account?.role === "owner"
  const has = {
    products: useHasProducts(),
    orders: useHasOrders(),
    reviews: useShop().has_reviews,
  }
  return OTHERS.filter(
    ({ ownersOnly, needs }) => (isOwner || !ownersOnly) && (!needs || has[needs]),
  )
}

/** Tabs under the thumb on a phone, and a sidebar on a wide screen. */
export function StaffFrame({ children }: { children: ReactNode }): ReactNode {
  const isStaff = Boolean(useStaffControls())
  const { pathname } = useLocation()
  return (
    <>
      <header className="flex h-12 items-center border-b border-line ps-4 pe-2 md:h-14 md:ps-8 md:pe-6">
        <Link to={TODAY.to} className="me-auto flex min-h-11 min-w-0 rounded-md">
          <ShopLogo {...useShop()} />
        </Link>
        <CountLink
          to={helpFor(pathname)}
          target="_blank"
          aria-label="Help"
          icon={CircleHelp}
          count={0}
        />
        <CountLink
          to={SEARCH_PATH}
          prefetch="render"
          aria-label="Search everything"
          icon={Search}
          count={0}
        />
        <AccountControl atWork />
      </header>
      {isStaff && <ServerWarnings />}
      {children}
      {isStaff && <Navigation />}
    </>
  )
}

const ROW =
  "relative flex items-center justify-center font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:text-accent-strong " +
  "max-lg:flex-1 max-lg:flex-col max-lg:gap-0.5 max-lg:text-2xs " +
  "lg:min-h-11 lg:justify-start lg:gap-3 lg:rounded-md lg:px-3 lg:text-sm lg:aria-[current]:bg-white lg:aria-[current]:shadow-raised"

function Navigation(): ReactNode {
  useStaffApp()
  const { pathname } = useLocation()
  const others = useOthers()
  const count = useDeskSummary()?.counts.new ?? 0

  const place = [SELL, ORDERS, PRODUCTS, ...others].find(({ to }) =>
    pathname.startsWith(to.replace(/\?.*/, "")),
  )
  const current =
    place ??
    (IN_BOOKS.test(pathname) ? BOOKS : undefined) ??
    (/^\/staff\/?$/.test(pathname) ? TODAY : MORE)

  function row(to: Destination, className?: string): ReactNode {
    const isCurrent = to === current && (to !== MORE || pathname === MORE.to)
    const isCounted = to === ORDERS && count > 0
    return (
      // Fetched at once, so that each opens without a connection too.
      <Link
        key={to.to}
        to={to.to}
        prefetch={others.includes(to) ? "intent" : "render"}
        aria-current={isCurrent ? "page" : undefined}
        aria-label={isCounted ? `Orders, ${count} new` : undefined}
        className={clsx(ROW, className)}
      >
        <to.icon strokeWidth={isCurrent ? 2 : 1.5} className="size-5.5 shrink-0 lg:size-5" />
        {to.label}{" "}
        {isCounted && (
          <span className="min-w-4 rounded-full bg-accent px-1 text-center text-2xs font-semibold text-white tabular-nums max-lg:absolute max-lg:start-[55%] max-lg:top-1 lg:ms-auto lg:px-1.5">
            {count}
          </span>
        )}
      </Link>
    )
  }

  return (
    <nav
      aria-label="Staff"
      className="fixed start-0 bottom-0 z-30 flex h-14 w-full border-line bg-white max-lg:border-t lg:h-full lg:w-60 lg:flex-col lg:gap-0.5 lg:overflow-y-auto lg:bg-surface lg:p-3"
    >
      {[TODAY, ORDERS, SELL, PRODUCTS].map((to) => row(to))}
      {others.map((to) => row(to, "max-lg:hidden"))}
      {row(MORE, clsx("lg:mt-auto", others.includes(current) && "max-lg:text-accent-strong!"))}
    </nav>
  )
}

/** All that has no tab. */
export function MoreLinks(): ReactNode {
  const signOut = useSignOut()
  return (
    <nav aria-label="More" className="-mx-3">
      {[...useOthers(), ...OUTSIDE].map(({ ownersOnly, needs, ...link }) => (
        <MenuLink key={link.to} {...link} />
      ))}
      <button type="button" className={MENU_ROW_CLASS} onClick={signOut}>
        <LogOut strokeWidth={1.5} className="size-5.5" />
        Sign Out
      </button>
    </nav>
  )
}
