import { ShoppingBag } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { useStoredValue } from "~/lib/stored-value"
import { countItems, describeCount } from "./cart-line"
import { storedCart } from "./stored-cart"

const LARGEST_BADGE = 99

export function CartLink(): ReactNode {
  const count = countItems(useStoredValue(storedCart) ?? [])
  return (
    <Link
      to="/cart"
      // A cart that holds something must open even if the connection is lost by then.
      prefetch={count > 0 ? "render" : "intent"}
      aria-label={count > 0 ? `Cart, ${describeCount(count)}` : "Cart"}
      className="relative grid size-11 shrink-0 place-items-center rounded-full transition-colors hover:bg-surface"
    >
      <ShoppingBag className="size-5" />
      {count > 0 && (
        <span className="absolute start-6 top-1 min-w-4 rounded-full bg-accent px-1 text-center text-2xs font-semibold text-white tabular-nums ring-2 ring-white">
          {count > LARGEST_BADGE ? `${LARGEST_BADGE}+` : count}
        </span>
      )}
    </Link>
  )
}
