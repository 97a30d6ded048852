import { orderMessage } from "#contract/order-message"
import { useRef, type MouseEvent, type ReactNode, type SubmitEvent } from "react"
import type { ChatApp } from "~/features/orders/chat-apps"
import { ChatAppLabel, chatButtonClass, ChatLink, chatTarget } from "~/features/orders/chat-link"
import { copyOrder } from "~/features/orders/copy-order"
import { copyText } from "~/lib/clipboard"
import { ORDER_FIELD } from "./order-request"
import { shopIsDown } from "./shop-is-down"
import type { Checkout } from "./use-checkout"

interface ContactButtonProps {
  app: ChatApp
  checkout: Checkout
  mayPress: () => boolean
}

/**
 * At first a form, whose post records the order and is redirected into the app: popup blockers let
 * that through, but not a window opened after an `await`. A plain link once no post is needed.
 */
export function ContactButton({ app, checkout, mayPress }: ContactButtonProps): ReactNode {
  const field = useRef<HTMLInputElement>(null)

  function press(): void {
    // A post that hangs is given up together with the page's own request.
    const { request, message } = checkout.press(app.channel, () => window.stop())
    if (field.current) field.current.value = JSON.stringify(request)
    if (app.takesText) return
    // A browser without tabs may leave this page before the order's number has come.
    if (typeof message !== "string") void copyText(orderMessage(checkout.summary))
    void copyOrder(message)
  }

  function goOn(event: MouseEvent | SubmitEvent): void {
    if (mayPress()) press()
    else event.preventDefault()
  }

  // A post that fails would replace the checkout with the browser's error page, so this looks first.
  async function postInThisTab(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    const form = event.currentTarget
    event.preventDefault()
    if (!mayPress()) return
    const down = await shopIsDown()
    press()
    if (!down) form.submit()
  }

  if (checkout.recorded ?? checkout.unreachable) return <ChatLink app={app} onClick={goOn} />
  const target = chatTarget(app)
  return (
    <form
      method="post"
      action="/checkout/send"
      target={target}
      onSubmit={target ? goOn : (event) => void postInThisTab(event)}
    >
      <input ref={field} type="hidden" name={ORDER_FIELD} />
      <button className={chatButtonClass(app)}>
        <ChatAppLabel app={app} />
      </button>
    </form>
  )
}
