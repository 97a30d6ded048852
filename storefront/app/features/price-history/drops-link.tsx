import { ChevronRight, TrendingDown } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { PRICE_DROPS_PATH } from "~/features/shop/addresses"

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
