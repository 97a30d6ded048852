import type { ChatLinks } from "./checkout"
import type { Contacts } from "./shop"

export function whatsappLink(phone: string, text?: string): string {
  // The shorter wa.me is reported to corrupt emoji in its redirect.
  const chat = `https://api.whatsapp.com/send?phone=${phone.replace(/\D/g, "")}`
  if (!text) return chat
  // Half of an emoji would make the encoder throw.
  return `${chat}&text=${encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\uFFFD"))}`
}

/** The shop's own page in each app. */
export function profileLinks(contacts: Contacts): ChatLinks & { facebook: string | null } {
  const { whatsapp, instagram, tiktok, facebook } = contacts
  return {
    whatsapp: whatsapp && whatsappLink(whatsapp),
    instagram: instagram && `https://www.instagram.com/${instagram}/`,
    tiktok: tiktok && `https://www.tiktok.com/@${tiktok}`,
    facebook: facebook && `https://www.facebook.com/${facebook}`,
  }
}

/** Into a conversation with the shop. Only WhatsApp takes a text: in the other two the shopper pastes it. */
export function chatLinks(contacts: Contacts, text?: string): ChatLinks {
  const { whatsapp, instagram } = contacts
  return {
    whatsapp: whatsapp && whatsappLink(whatsapp, text),
    instagram: instagram && `https://ig.me/m/${instagram}`,
    tiktok: profileLinks(contacts).tiktok,
  }
}
