import { ArrowDown, TriangleAlert } from "lucide-react"
import { useCallback, useRef, useState, type ReactNode, type RefCallback } from "react"
import { formatRupees } from "#contract/money"
import { storedCart, type CartLine } from "~/entities/cart/cart"
import { useCheckedCart, type LiveCart } from "~/entities/cart/checked-cart"
import { removeItems } from "~/entities/cart/edits"
import {
  CheckStatus,
  EmptyCart,
  LineProblem,
  LoadingCart,
  UnreachableNotice,
} from "~/entities/cart/notices"
import { storedPreferences, type Preferences } from "~/entities/order/customer-details"
import { LineSummary } from "~/entities/order/line-summary"
import { OrderTotals, Rupees } from "~/entities/order/totals"
import { useAccount } from "~/entities/session/account"
import { takeFocus } from "~/lib/browser"
import { useStoredValue } from "~/lib/stored-value"
import { ActionBar } from "~/ui/action-bar"
import { buttonClass } from "~/ui/button"
import { Notice } from "~/ui/notice"
import { Container, PageHeading } from "~/ui/page"
import { Panel } from "~/ui/panel"
import { CodeField } from "./code-field"
import { DeliveryChoice, DetailsForm } from "./details-form"
import { EarlierOrderNotice, SentBar } from "./notices"
import { SendSteps } from "./send-steps"
import { useCheckout, type Checkout } from "./use-checkout"

export function CheckoutPage(): ReactNode {
  const lines = useStoredValue(storedCart)
  const preferences = usePreferences()
  return (
    <Container width="medium" className="pb-6">
      <PageHeading
        title="Checkout"
        description="No account and no online payment: you finish in a chat with us."
        back={{ to: "/cart", label: "Back to Cart" }}
      />
      {!lines || !preferences ? (
        <LoadingCart />
      ) : lines.length === 0 ? (
        <EmptyCart />
      ) : (
        <CheckoutContents lines={lines} preferences={preferences} />
      )}
    </Container>
  )
}

/**
 * What the shopper typed, laid over their profile, which is never stored. `undefined` while the
 * profile is awaited: an order must not be sent without it, nor change when it comes.
 */
function usePreferences(): Preferences | undefined {
  const typed = useStoredValue(storedPreferences)
  const { account, awaited } = useAccount()
  if (!typed || awaited) return undefined
  if (account?.role !== "customer") return typed
  return { ...typed, details: { name: account.full_name, ...account.delivery, ...typed.details } }
}

interface CheckoutContentsProps {
  lines: CartLine[]
  preferences: Preferences
}

function CheckoutContents({ lines, preferences }: CheckoutContentsProps): ReactNode {
  const cart = useCheckedCart(lines)
  const checkout = useCheckout(cart, preferences)
  const { contents, recorded, earlier, unanswered, phoneError } = checkout
  const phoneField = useRef<HTMLInputElement>(null)
  const [stepsRef, stepsReached] = useReached()

  function mayPress(): boolean {
    if (!phoneError) return true
    takeFocus(phoneField.current)
    return false
  }

  return (
    <>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_28rem] lg:gap-8">
        <div className="space-y-4">
          <CheckoutSummary cart={cart} checkout={checkout} />
          <DeliveryChoice pickup={contents.pickup} />
          <DetailsForm
            details={preferences.details}
            pickup={contents.pickup}
            phoneField={phoneField}
            phoneError={phoneError}
          />
        </div>
        <Panel id="send" ref={stepsRef} title="Send your order" className="scroll-mt-18">
          {checkout.unreachable && (
            <UnreachableNotice
              onRetry={() => {
                cart.checkAgain()
                checkout.askAgain()
              }}
            />
          )}
          {earlier && <EarlierOrderNotice order={earlier} />}
          {contents.items.length > 0 ? (
            <SendSteps checkout={checkout} mayPress={mayPress} />
          ) : (
            <p className="text-sm text-muted">Nothing in your cart can be ordered as it is.</p>
          )}
        </Panel>
      </div>
      {recorded || unanswered === "failed" ? (
        <SentBar items={contents.items} recorded={recorded} />
      ) : (
        !stepsReached &&
        contents.items.length > 0 && (
          <ActionBar
            label="Total"
            value={formatRupees(contents.expected_total)}
            className="lg:hidden"
          >
            <a href="#send" className={buttonClass({ size: "large" })}>
              Continue
              <ArrowDown className="size-4" />
            </a>
          </ActionBar>
        )
      )}
    </>
  )
}

interface CheckoutSummaryProps {
  cart: LiveCart
  checkout: Checkout
}

function CheckoutSummary({ cart, checkout }: CheckoutSummaryProps): ReactNode {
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
            <LineSummary line={line} leftOut={line.issue !== null} />
            <LineProblem line={line} onRemove={() => removeItems([line])} />
          </li>
        ))}
      </ul>
      <CodeField {...cart.code} />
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

/** Whether the element that takes the ref has come well onto the screen, or has been scrolled past. */
function useReached(): [RefCallback<Element>, boolean] {
  const [reached, setReached] = useState(false)
  const ref = useCallback((element: Element) => {
    const observer = new IntersectionObserver(
      (entries) => entries.forEach((entry) => setReached(entry.isIntersecting)),
      { rootMargin: "1000% 0px -30% 0px" },
    )
    observer.observe(element)
    return (): void => observer.disconnect()
  }, [])
  return [ref, reached]
}
