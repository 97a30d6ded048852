import { TriangleAlert } from "lucide-react"
import type { ReactNode } from "react"
import { removeItems } from "~/features/cart/cart-actions"
import { CheckStatus } from "~/features/cart/check-status"
import { LineProblem } from "~/features/cart/line-problem"
import type { LiveCart } from "~/features/cart/use-checked-cart"
import { LineSummary } from "~/features/orders/line-summary"
import { OrderTotals } from "~/features/orders/order-totals"
import { Rupees } from "~/features/orders/rupees"
import { takeFocus } from "~/lib/take-focus"
import { Notice } from "~/ui/notice"
import { Panel } from "~/ui/panel"
import type { Checkout } from "./use-checkout"

interface CheckoutSummaryProps {
  cart: LiveCart
  checkout: Checkout
}

export function CheckoutSummary({ cart, checkout }: CheckoutSummaryProps): ReactNode {
  const { summary, refused } = checkout
  // Once the shopper has changed the refused lines, the refusal has nothing more to say.
  const stillRefused = refused?.items.every((item) =>
    cart.lines.some(
      (line) => line.variant_id === item.variant_id && line.quantity === item.quantity,
    ),
  )
  return (
    <Panel title="Order Summary">
      {refused && stillRefused && (
        <Refusal key={refused.key} was={refused.expected_total} now={summary.total} />
      )}
      <ul className="mb-4 space-y-4 border-b border-line pb-4">
        {cart.lines.map((line) => (
          <li key={line.variant_id}>
            <LineSummary line={line} leftOut={line.obstacle !== null} />
            <LineProblem line={line} onRemove={() => removeItems([line])} />
          </li>
        ))}
      </ul>
      <OrderTotals totals={summary} pickup={summary.pickup} />
      <CheckStatus cart={cart} />
    </Panel>
  )
}

function Refusal({ was, now }: { was: number; now: number }): ReactNode {
  return (
    <Notice
      ref={takeFocus}
      tabIndex={-1}
      role="alert"
      tone="warning"
      icon={TriangleAlert}
      title="Something changed, so nothing was sent"
      className="mb-4 outline-none"
    >
      {was !== now && (
        <>
          The total was <Rupees amount={was} /> and is now <Rupees amount={now} />.{" "}
        </>
      )}
      Check your order, then send it again.
    </Notice>
  )
}
