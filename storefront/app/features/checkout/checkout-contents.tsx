import { formatRupees } from "#contract/money"
import { ArrowDown } from "lucide-react"
import { useRef, type ReactNode } from "react"
import type { CartLine } from "~/features/cart/cart-line"
import { UnreachableNotice } from "~/features/cart/unreachable-notice"
import { useCheckedCart } from "~/features/cart/use-checked-cart"
import { takeFocus } from "~/lib/take-focus"
import { useReached } from "~/lib/use-reached"
import { ActionBar } from "~/ui/action-bar"
import { buttonClass } from "~/ui/button"
import { Panel } from "~/ui/panel"
import { CheckoutSummary } from "./checkout-summary"
import { DeliveryChoice } from "./delivery-choice"
import { DetailsForm } from "./details-form"
import { EarlierOrderNotice } from "./earlier-order-notice"
import { SendSteps } from "./send-steps"
import { SentBar } from "./sent-bar"
import type { Preferences } from "./stored-preferences"
import { useCheckout } from "./use-checkout"

interface CheckoutContentsProps {
  lines: CartLine[]
  preferences: Preferences
}

export function CheckoutContents({ lines, preferences }: CheckoutContentsProps): ReactNode {
  const cart = useCheckedCart(lines)
  const checkout = useCheckout(cart, preferences)
  const { draft, recorded, earlier, unanswered, phoneError } = checkout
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
          <DeliveryChoice pickup={draft.pickup} />
          <DetailsForm
            details={preferences.details}
            pickup={draft.pickup}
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
          {draft.items.length > 0 ? (
            <SendSteps checkout={checkout} mayPress={mayPress} />
          ) : (
            <p className="text-sm text-muted">Nothing in your cart can be ordered as it is.</p>
          )}
        </Panel>
      </div>
      {recorded || unanswered === "failed" ? (
        <SentBar items={draft.items} recorded={recorded} />
      ) : (
        !stepsReached &&
        draft.items.length > 0 && (
          <ActionBar label="Total" value={formatRupees(draft.expected_total)} className="lg:hidden">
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
