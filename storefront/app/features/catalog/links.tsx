import { ChevronRight, TrendingDown } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { describePrice } from "#contract/catalog"
import { categoryPath, PRICE_DROPS_PATH } from "~/entities/shop/addresses"
import { departments } from "~/entities/shop/departments"
import { useShop } from "~/entities/shop/shop"
import { chipClass } from "~/ui/chip"
import { listAddress } from "./filters"
import type { Listing } from "./listing"

const BUDGETS = [25_000, 50_000, 75_000, 100_000, 150_000, 250_000]

interface BudgetLinksProps {
  /** The list to narrow. Without one, the links lead to all phones. */
  listing?: Listing
  /** For a page that isn't about phones alone. */
  label?: string
}

export function BudgetLinks({ listing, label }: BudgetLinksProps): ReactNode {
  const span = listing ? listing.results.facets.price : { min: 0, max: Infinity }
  const budgets = BUDGETS.filter(
    (budget) =>
      span && budget >= span.min && budget < span.max && budget !== listing?.filters.max_price,
  )
  if (budgets.length === 0) return null

  const addressOf = (max_price: number): string =>
    listing
      ? listAddress(listing.list.path, listing.filters, { min_price: undefined, max_price })
      : `${categoryPath("phone")}?max_price=${max_price}`

  return (
    <nav
      aria-label="Phones by budget"
      className="-mx-4 scrollbar-hidden flex gap-2 overflow-x-auto px-4 py-1 whitespace-nowrap md:flex-wrap"
    >
      {label && <span className="me-1 self-center text-sm font-semibold">{label}</span>}
      {budgets.map((max_price) => (
        <Link
          key={max_price}
          to={addressOf(max_price)}
          prefetch="intent"
          className={chipClass(false)}
        >
          {describePrice({ max_price })}
        </Link>
      ))}
    </nav>
  )
}

/** On a phone the top bar keeps these in its menu, where a first visitor wouldn't look. */
export function DepartmentLinks(): ReactNode {
  return (
    <nav
      aria-label="Shop by category"
      className="-mx-4 scrollbar-hidden flex overflow-x-auto px-2 py-1 md:hidden"
    >
      {departments(useShop()).map(({ to, label, icon: Icon }) => (
        <Link
          key={to}
          to={to}
          prefetch="intent"
          className="flex max-w-28 min-w-17 shrink-0 flex-col items-center gap-1.5 rounded-md px-1.5 text-xs font-medium"
        >
          <span className="grid size-13 place-items-center rounded-full bg-surface">
            <Icon strokeWidth={1.5} className="size-6" />
          </span>
          <bdi className="max-w-full truncate">{label}</bdi>
        </Link>
      ))}
    </nav>
  )
}

export function DropsLink(): ReactNode {
  return (
    <Link
      to={PRICE_DROPS_PATH}
      prefetch="intent"
      className="flex min-h-11 items-center gap-2 rounded-md bg-success-soft px-4 text-sm font-semibold text-success md:w-fit"
    >
      <TrendingDown className="size-4.5" />
      <span className="grow">Recent price drops</span>
      <ChevronRight className="size-4 rtl:mirror" />
    </Link>
  )
}
