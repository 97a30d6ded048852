import { Copy } from "lucide-react"
import { useRef, type MouseEvent, type ReactNode, type SubmitEvent } from "react"
import { orderLinks } from "#contract/chat-links"
import { orderMessage } from "#contract/order-message"
import {
  ChatAppLabel,
  chatApps,
  chatButtonClass,
  ChatLink,
  chatTarget,
  copyOrder,
  MessageText,
  OtherContacts,
  type ChatApp,
} from "~/entities/order/chat"
import { useShop } from "~/entities/shop/shop"
import { copyText } from "~/lib/clipboard"
import { Button } from "~/ui/button"
import { RecordingStatus } from "./notices"
import { ORDER_FIELD } from "./order-request"
import type { Checkout } from "./use-checkout"

interface SendStepsProps {
  checkout: Checkout
  mayPress: () => boolean
}

export function SendSteps({ checkout, mayPress }: SendStepsProps): ReactNode {
  const { contacts } = useShop()
  const apps = chatApps(contacts, orderLinks(contacts, checkout.summary))
  const message = orderMessage(checkout.summary)

  function copy(): void {
    if (mayPress()) void copyOrder(checkout.press("copy").message)
  }

  return (
    <ol className="space-y-6">
      <Step
        number={1}
        title="Copy your order"
        hint={
          contacts.whatsapp
            ? "For WhatsApp you can skip this: it fills the message in."
            : "It becomes your message to us."
        }
      >
        <Button variant="secondary" size="large" className="w-full" onClick={copy}>
          <Copy className="size-4" />
          Copy Order
        </Button>
      </Step>
      <Step number={2} title="Open a chat with us">
        {apps.map((app) => (
          <ContactButton key={app.channel} app={app} checkout={checkout} mayPress={mayPress} />
        ))}
        {apps.length === 0 && <OtherContacts message={message} />}
      </Step>
      <Step
        number={3}
        title="Paste the message and send it"
        hint="It lists your items and the total."
      >
        <RecordingStatus checkout={checkout} />
        {(checkout.recorded ?? checkout.unreachable) && (
          <MessageText message={message} linked={checkout.recorded !== null} apps={apps} />
        )}
      </Step>
      <Step
        number={4}
        title="Wait for our reply"
        hint="Your order stands once we confirm it in the chat."
      />
    </ol>
  )
}

interface StepProps {
  number: number
  title: string
  hint?: string
  children?: ReactNode
}

function Step({ number, title, hint, children }: StepProps): ReactNode {
  return (
    <li>
      <div className="flex gap-3">
        <span
          aria-hidden
          className="grid size-6 shrink-0 place-items-center rounded-full bg-ink text-xs font-semibold text-white"
        >
          {number}
        </span>
        <div>
          <h3 className="font-semibold">{title}</h3>
          {hint && <p className="text-sm text-muted">{hint}</p>}
        </div>
      </div>
      {children && <div className="mt-3 space-y-2">{children}</div>}
    </li>
  )
}

interface ContactButtonProps {
  app: ChatApp
  checkout: Checkout
  mayPress: () => boolean
}

/**
 * At first a form, whose post records the order and is redirected into the app: popup blockers let
 * that through, but not a window opened after an `await`. A plain link once no post is needed.
 */
function ContactButton({ app, checkout, mayPress }: ContactButtonProps): ReactNode {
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

/** Well within the second for which the strictest browser still counts a tap as the cause. */
const LONGEST_LOOK_MS = 500

/** Whether the shop fails outright. One that is only slow gets the benefit of the doubt. */
function shopIsDown(): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(() => resolve(false), LONGEST_LOOK_MS)
    fetch("/health", { cache: "no-store" }).then(
      (answer) => resolve(!answer.ok),
      () => resolve(true),
    )
  })
}
