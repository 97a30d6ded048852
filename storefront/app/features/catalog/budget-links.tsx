import type { ReactNode } from "react"
import { Link } from "react-router"
import { describePrice } from "#contract/catalog"
import { t } from "#contract/language"
import { categoryPath } from "~/entities/shop/addresses"
import { useShop } from "~/entities/shop/shop"
import { CHIP_ROW, chipClass } from "~/ui/chip"
import { listAddress } from "./filters"
import type { Listing } from "./listing"

const BUDGETS = [25_000, 50_000, 75_000, 100_000, 150_000, 250_000]

interface BudgetLinksProps {
  /** The list to narrow. Without one, the links lead to all phones. */
  listing?: Listing
}

export function BudgetLinks({ listing }: BudgetLinksProps): ReactNode {
  const { phone_prices } = useShop()
  const span = listing ? listing.results.facets.price : phone_prices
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
      aria-label={t("Phones by budget")}
      className={listing ? "flex gap-2 md:shrink! md:flex-wrap" : CHIP_ROW}
    >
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
