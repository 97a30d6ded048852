import { orderLinks, profileLinks, whatsappLink } from "#contract/chat-links"
import type { ChatOrder } from "#contract/order"
import { orderMessage } from "#contract/order-message"
import { Copy } from "lucide-react"
import type { ReactNode } from "react"
import { useShop } from "~/features/shop/use-shop"
import { Button } from "~/ui/button"
import { Panel } from "~/ui/panel"
import { chatApps } from "./chat-apps"
import { ChatLink } from "./chat-link"
import { copyOrder } from "./copy-order"
import { MessageText } from "./message-text"
import { OtherContacts } from "./other-contacts"

export function BackToChat({ order, url }: { order: ChatOrder; url: string }): ReactNode {
  const { name, contacts } = useShop()
  const summary = { ...order, shopName: name, recorded: { number: order.number, url } }
  // The shop may not have heard of a new order yet, so the whole of it goes into the chat.
  const isNew = order.status === "new"
  const message = isNew
    ? orderMessage(summary)
    : `Hello ${name}, about order #${order.number}:\n${url}`
  const links = isNew
    ? orderLinks(contacts, summary)
    : {
        ...profileLinks(contacts),
        whatsapp: contacts.whatsapp && whatsappLink(contacts.whatsapp, message),
      }
  const apps = chatApps(contacts, links)
  const copy = (): void => void copyOrder(message)

  return (
    <Panel title="Back to the chat">
      <div className="space-y-2">
        <p className="-mt-2 pb-2 text-sm text-muted">
          {isNew
            ? "Not sent yet, or want to change something? Write to the shop."
            : "A question about this order? Write to the shop."}
        </p>
        {apps.map((app) => (
          <ChatLink key={app.channel} app={app} onClick={app.takesText ? undefined : copy} />
        ))}
        {apps.length === 0 && <OtherContacts message={message} />}
        <Button variant="secondary" className="w-full" onClick={copy}>
          <Copy className="size-4" />
          Copy Order
        </Button>
        <details className="-mb-3">
          <summary className="py-3 text-sm font-medium text-accent">Show the message</summary>
          <MessageText message={message} linked apps={apps} />
        </details>
      </div>
    </Panel>
  )
}
