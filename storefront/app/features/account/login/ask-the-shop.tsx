import { profileLinks } from "#contract/chat-links"
import { MessageCircle } from "lucide-react"
import type { ReactNode } from "react"
import { useShop } from "~/features/shop/use-shop"
import { buttonClass } from "~/ui/button"
import { Notice } from "~/ui/notice"

/** A shop without mail keeps the link in its data folder, for the owner to pass on. */
export function AskTheShop(): ReactNode {
  const { whatsapp } = profileLinks(useShop().contacts)
  return (
    <Notice tone="info" icon={MessageCircle} title="Now ask the shop for your link">
      <p>Tell us this address. If it has an account, we can give you the link.</p>
      {whatsapp && (
        <a href={whatsapp} rel="noreferrer" className={buttonClass({ variant: "outline" })}>
          Ask on WhatsApp
        </a>
      )}
    </Notice>
  )
}
