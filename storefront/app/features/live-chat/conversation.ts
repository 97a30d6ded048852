import { storedOwner } from "~/features/account/session/browser-owner"
import { storedValue } from "~/lib/stored-value"

const WIDGET_COOKIE = /^(crisp-client|tawk|twk_)/i

/** Goes with its person, like any stored value. Without it, the widget's cookies are another's. */
const hadWidget = storedValue<boolean>({
  key: "gadgethub.live-chat",
  empty: false,
  encode: (had) => had,
  decode: (stored) => stored === true,
})

/** Called before the widget loads, so that it never shows an earlier person's conversation. */
export function tieConversationToOwner(): void {
  const { turn, since } = storedOwner.get()
  if (turn > 0 && !hadWidget.get()) removeWidgetCookies()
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
