import { ShoppingBag } from "lucide-react"
import type { ReactNode } from "react"
import { ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"

export function EmptyCart(): ReactNode {
  return (
    <EmptyState
      icon={ShoppingBag}
      title="Your cart is empty"
      description="What you add stays here, even if you close the page."
    >
      <ButtonLink to="/">Continue Shopping</ButtonLink>
    </EmptyState>
  )
}

/** What the server renders, since only the browser knows the cart. */
export function LoadingCart(): ReactNode {
  return (
    <div role="status" className="max-w-2xl space-y-8 pt-4">
      <span className="sr-only">Loading your cart...</span>
      <noscript>The cart needs JavaScript. You can also order by writing to the shop.</noscript>
      {[1, 2].map((row) => (
        <div key={row} className="flex animate-pulse gap-3">
          <div className="size-22 rounded-md bg-surface md:size-32" />
          <div className="grow space-y-3">
            <div className="h-5 w-3/4 rounded-sm bg-surface" />
            <div className="h-4 w-1/2 rounded-sm bg-surface" />
          </div>
        </div>
      ))}
    </div>
  )
}
