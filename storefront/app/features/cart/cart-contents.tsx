import type { CartItem } from "#contract/checkout"
import { formatRupees } from "#contract/money"
import type { ReactNode } from "react"
import { OrderTotals } from "~/features/orders/order-totals"
import { ShopTerms } from "~/features/orders/shop-terms"
import { CartAccessories } from "~/features/suggestions/cart-accessories"
import { ActionBar } from "~/ui/action-bar"
import { Button, ButtonLink } from "~/ui/button"
import { Panel } from "~/ui/panel"
import { countItems, describeCount, type CartLine } from "./cart-line"
import { CartRow } from "./cart-row"
import { CheckStatus } from "./check-status"
import { UnreachableNotice } from "./unreachable-notice"
import { useCheckedCart } from "./use-checked-cart"

interface CartContentsProps {
  lines: CartLine[]
  /** The offer to undo the last removal, which stands where the line stood. */
  undo: { place: number; row: ReactNode } | undefined
  onRemove: (items: CartItem[]) => void
}

export function CartContents({ lines, undo, onRemove }: CartContentsProps): ReactNode {
  const cart = useCheckedCart(lines)
  const canOrder = cart.buyable.length > 0
  const rows = cart.lines.map((line, index) => (
    <CartRow key={rowKey(lines, index)} line={line} onRemove={() => onRemove([line])} />
  ))
  if (undo) rows.splice(undo.place, 0, <li key="undo">{undo.row}</li>)

  return (
    <>
      {cart.check === "unreachable" && <UnreachableNotice onRetry={cart.checkAgain} />}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_24rem] lg:gap-12">
        <div>
          <ul aria-label="Items" className="divide-y divide-line border-y border-line">
            {rows}
          </ul>
          <div className="-mx-2 mt-2 flex justify-between">
            <ButtonLink to="/" variant="ghost" size="compact">
              Continue Shopping
            </ButtonLink>
            <Button variant="ghost" size="compact" onClick={() => onRemove(lines)}>
              Clear Cart
            </Button>
          </div>
        </div>
        <Panel title="Order Summary" className="lg:sticky lg:top-32">
          {canOrder ? (
            <>
              <OrderTotals totals={cart.totals} />
              <CheckStatus cart={cart} />
              <ProceedLink className="mt-5 w-full max-lg:hidden" />
            </>
          ) : (
            <p className="text-sm text-muted">Nothing in your cart can be ordered as it is.</p>
          )}
          <div className="mt-5 border-t border-line pt-5">
            <ShopTerms pickup={false} />
          </div>
        </Panel>
      </div>
      <CartAccessories handles={lines.flatMap(({ handle }) => handle ?? [])} />
      {canOrder && (
        <ActionBar
          label={describeCount(countItems(cart.buyable))}
          value={formatRupees(cart.totals.total)}
          className="lg:hidden"
        >
          <ProceedLink className="leading-tight max-sm:px-4" />
        </ActionBar>
      )}
    </>
  )
}

/** Fetches the checkout's code at once, so that it opens even if the connection is lost by then. */
function ProceedLink({ className }: { className: string }): ReactNode {
  return (
    <ButtonLink to="/checkout" prefetch="render" size="large" className={className}>
      Proceed to Checkout
    </ButtonLink>
  )
}

/** Not the variant's id, so that a row, and the focus in it, outlives a change of colour. */
function rowKey(lines: CartLine[], index: number): string {
  const handle = lines[index]?.handle
  return `${handle} ${lines.slice(0, index).filter((line) => line.handle === handle).length}`
}
