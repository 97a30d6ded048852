import type { LiveChat } from "#contract/shop"
import { useQueryClient } from "@tanstack/react-query"
import { useEffect, useState } from "react"
import { accountQuery } from "~/features/account/session/account-query"
import { whenIdle } from "~/lib/when-idle"
import { tieConversationToOwner } from "./conversation"
import { isPrivate, keepPrivatePagesApart } from "./private-pages"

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
