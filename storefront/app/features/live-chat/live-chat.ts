import { useQueryClient } from "@tanstack/react-query"
import { useEffect, useState } from "react"
import { redirectDocument } from "react-router"
import type { LiveChat } from "#contract/shop"
import { accountQuery } from "~/entities/session/account"
import { storedOwner } from "~/entities/session/browser-owner"
import { storedValue } from "~/lib/stored-value"
import { whenIdle } from "~/lib/use-lazy-module"

/** Loads the widget that was set when the page opened: the page's policy allows no other. */
export function useLiveChat(setting: LiveChat | null): void {
  const [chat] = useState(setting)
  const client = useQueryClient()
  useEffect(() => {
    if (!chat) return
    keepPrivatePagesApart()
    if (isPrivate(location.pathname)) return
    // It waits to hear who is signed in, since that decides whose conversation it opens.
    return whenIdle(() => void client.prefetchQuery(accountQuery).then(() => addWidget(chat)))
  }, [chat, client])
}

function addWidget(chat: LiveChat): void {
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

/** Their addresses hold an order's link, or what staff search for. */
function isPrivate(pathname: string): boolean {
  return /^\/(orders|staff)\b/i.test(pathname)
}

let keptApart = false

/** A widget reports every address of its document, so private pages get a document of their own. */
function keepPrivatePagesApart(): void {
  keptApart = true
}

/** The router's middleware. It runs before the address changes. */
export function loadAnewAtPrivatePages({ request }: { request: Request }): void {
  const crosses = isPrivate(new URL(request.url).pathname) !== isPrivate(location.pathname)
  if (keptApart && crosses) throw redirectDocument(request.url)
}
