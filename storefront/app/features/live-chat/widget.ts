import type { LiveChat } from "#contract/shop"
import { storedOwner } from "~/entities/session/browser-owner"
import { storedValue } from "~/lib/stored-value"

export function addWidget(chat: LiveChat): void {
  const src =
    chat.provider === "crisp"
      ? "https://client.crisp.chat/l.js"
      : `https://embed.tawk.to/${chat.property_id}/${chat.widget_id}`
  if (Array.from(document.scripts).some((script) => script.src === src)) return

  tieConversationToOwner()
  Object.assign(
    window,
    chat.provider === "crisp"
      ? { $crisp: [], CRISP_WEBSITE_ID: chat.website_id }
      : // Lifts the bubble above the main action at the bottom of a phone's screen.
        { Tawk_API: { customStyle: { visibility: { mobile: { position: "br", yOffset: 88 } } } } },
  )
  document.head.append(Object.assign(document.createElement("script"), { src, async: true }))
}

const WIDGET_COOKIE = /^(crisp-client|tawk|twk_)/i

/** Goes with its person, like any stored value. Without it, the widget's cookies are another's. */
const hadWidget = storedValue<boolean>({
  key: "gadgethub.live-chat",
  empty: false,
  encode: (had) => had,
  decode: (stored) => stored === true,
})

/** Called before the widget loads, so that it never shows an earlier person's conversation. */
function tieConversationToOwner(): void {
  const { generation, since } = storedOwner.get()
  if (generation > 0 && !hadWidget.get()) removeWidgetCookies()
  hadWidget.set(true)
  // A widget that is running can't be taken out of its document.
  storedOwner.subscribe(() => {
    if (storedOwner.get().since !== since) location.reload()
  })
}

function removeWidgetCookies(): void {
  // A widget may have set them for a domain above the shop's.
  const domains = location.hostname.split(".").map((_, first, all) => all.slice(first).join("."))
  const names = document.cookie.split("; ").map((cookie) => cookie.replace(/=.*/, ""))
  for (const name of names.filter((each) => WIDGET_COOKIE.test(each))) {
    for (const domain of ["", ...domains]) {
      document.cookie = `${name}=; max-age=0; path=/; domain=${domain}`
    }
  }
}
