import type { ChatLinks } from "#contract/checkout"
import type { Contacts } from "#contract/shop"
import { siInstagram, siTiktok, siWhatsapp } from "simple-icons"

export interface ChatApp {
  channel: keyof ChatLinks
  name: string
  icon: { path: string }
  /** The shop's number or handle there. */
  account: string
  link: string
  /** Whether the link carries the message. In the others the shopper pastes it, in a new tab. */
  takesText: boolean
}

const APPS = [
  { channel: "whatsapp", name: "WhatsApp", icon: siWhatsapp, takesText: true },
  { channel: "instagram", name: "Instagram", icon: siInstagram, takesText: false },
  { channel: "tiktok", name: "TikTok", icon: siTiktok, takesText: false },
] as const

/** Those that the shop is on. */
export function chatApps(contacts: Contacts, links: ChatLinks): ChatApp[] {
  return APPS.flatMap((app) => {
    const [contact, link] = [contacts[app.channel], links[app.channel]]
    if (!contact || !link) return []
    return { ...app, link, account: app.channel === "whatsapp" ? contact : `@${contact}` }
  })
}
