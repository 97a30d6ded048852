import { orderLinks } from "#contract/chat-links"
import { orderMessage } from "#contract/order-message"
import { Copy } from "lucide-react"
import type { ReactNode } from "react"
import { chatApps } from "~/features/orders/chat-apps"
import { copyOrder } from "~/features/orders/copy-order"
import { MessageText } from "~/features/orders/message-text"
import { OtherContacts } from "~/features/orders/other-contacts"
import { useShop } from "~/features/shop/use-shop"
import { Button } from "~/ui/button"
import { ContactButton } from "./contact-button"
import { RecordingStatus } from "./recording-status"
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
