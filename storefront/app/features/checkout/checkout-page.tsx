import { TriangleAlert } from "lucide-react"
import { useCallback, useRef, useState, type ReactNode, type RefCallback } from "react"
import type { CartItem } from "#contract/checkout"
import { t } from "#contract/language"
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
import type { EarlierOrder } from "~/entities/order/sending/stage"
import { OrderTotals, Rupees } from "~/entities/order/totals"
import { useAccount } from "~/entities/session/account"
import { DeliveryTerms } from "~/entities/shop/delivery-terms"
import { Promises } from "~/entities/shop/promises"
import { takeFocus } from "~/lib/browser"
import { rich } from "~/lib/rich-text"
import { useStoredValue } from "~/lib/stored-value"
import { ActionBar } from "~/ui/action-bar"

import { Notice } from "~/ui/notice"
import { Container, PageHeading } from "~/ui/page"
import { Panel } from "~/ui/panel"
import { CodeField } from "./code-field"
import { DetailsForm } from "./details-form"
import { EarlierOrderNotice, SentBar } from "./notices"
import { LeadAction, SendSteps } from "./send-steps"
import { useCheckout, useOrderOfCart, type Checkout } from "./use-checkout"

export function CheckoutPage(): ReactNode {
  const lines = useStoredValue(storedCart)
  const preferences = usePreferences()
  const { known, awaited } = useOrderOfCart(lines)
  return (
    <Container width="medium" className="pb-6">
      <PageHeading
        title={t("Checkout")}
        description={t("No account and no online payment: you finish in a chat with us.")}
        back={{ to: "/cart", label: t("Back to Cart") }}
      />
      {!lines || !preferences || awaited ? (
        <LoadingCart />
      ) : lines.length === 0 ? (
        <EmptyCart />
      ) : (
        <CheckoutContents lines={lines} preferences={preferences} known={known} />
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
  known: EarlierOrder | undefined
}

function CheckoutContents({ lines, preferences, known }: CheckoutContentsProps): ReactNode {
  const cart = useCheckedCart(lines)
  const checkout = useCheckout(cart, preferences, known)
  const { contents, stage, earlier, phoneError } = checkout
  const recorded = stage.name === "recorded" ? stage.order : undefined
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

          <DetailsForm
            details={preferences.details}
            pickup={contents.pickup}
            phoneField={phoneField}
            phoneError={phoneError}
          />
          <Panel title={t("Delivery and payment")}>
            <DeliveryTerms pickup={contents.pickup} />
          </Panel>
        </div>
        <Panel id="send" ref={stepsRef} title={t("Send your order")} className="scroll-mt-18">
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
            <p className="text-sm text-muted">
              {t("Nothing in your cart can be ordered as it is.")}
            </p>
          )}
        </Panel>
      </div>
      {recorded || stage.name === "unanswered" ? (
        <SentBar items={contents.items} recorded={recorded} />
      ) : (
        !stepsReached &&
        contents.items.length > 0 && (
          <ActionBar
            label={t("Total")}
            value={formatRupees(contents.expected_total)}
            className="lg:hidden"
          >
            <LeadAction checkout={checkout} mayPress={mayPress} />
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
  const { summary, stage, contents } = checkout
  // Once it is recorded, the order is what the shop holds, which staff may have changed.
  const isRecorded = stage.name === "recorded"
  // Once the shopper has changed the refused lines, the refusal has nothing more to say.
  const isInCart = ({ variant_id, quantity }: CartItem): boolean =>
    cart.lines.some((line) => line.variant_id === variant_id && line.quantity === quantity)
  return (
    <Panel title={t("Order Summary")}>
      {stage.name === "refused" && stage.items.every(isInCart) && (
        <Refusal
          key={stage.key}
          was={stage.was}
          reason={stage.reason}
          now={contents.expected_total}
        />
      )}
      <ul className="mb-4 space-y-4 border-b border-line pb-4">
        {isRecorded &&
          summary.items.map((line, place) => (
            <li key={place}>
              <LineSummary line={line} />
            </li>
          ))}
        {cart.lines
          .filter(({ issue }) => issue ?? !isRecorded)
          .map((line) => (
            <li key={line.variant_id}>
              <LineSummary line={line} leftOut={line.issue !== null} />
              <LineProblem line={line} onRemove={() => removeItems([line])} />
            </li>
          ))}
      </ul>
      <CodeField {...cart.code} />
      <OrderTotals totals={summary} pickup={summary.pickup} />
      <CheckStatus cart={cart} />
      <Promises
        goods={cart.buyable}
        pickup={summary.pickup}
        className="mt-3 flex flex-wrap gap-x-4 gap-y-1 border-t border-line pt-3 text-xs md:text-sm"
      />
    </Panel>
  )
}

function Refusal({ was, now, reason }: { was: number; now: number; reason?: string }): ReactNode {
  return (
    <Notice
      ref={takeFocus}
      tabIndex={-1}
      role="alert"
      tone="warning"
      icon={TriangleAlert}
      title={reason ? t("Nothing was sent") : t("Something changed, so nothing was sent")}
      className="mb-4 outline-none"
    >
      {was !== now && (
        <>
          {rich("The total was {was} and is now {now}.", {
            was: <Rupees amount={was} />,
            now: <Rupees amount={now} />,
          })}{" "}
        </>
      )}
      {reason ? t(reason) : t("Check your order, then send it again.")}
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
