import { ShoppingBag } from "lucide-react"
import type { ReactNode } from "react"
import { useStoredValue } from "~/lib/stored-value"
import { CountLink } from "~/ui/count-link"
import { countItems, describeCount } from "./cart-line"
import { storedCart } from "./stored-cart"

export function CartLink(): ReactNode {
  const count = countItems(useStoredValue(storedCart) ?? [])
  return (
    <CountLink
      to="/cart"
      // A cart that holds something must open even if the connection is lost by then.
      prefetch={count > 0 ? "render" : "intent"}
      aria-label={count > 0 ? `Cart, ${describeCount(count)}` : "Cart"}
      icon={ShoppingBag}
      count={count}
    />
  )
}
