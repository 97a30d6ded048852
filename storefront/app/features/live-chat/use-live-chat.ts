import type { LiveChat } from "#contract/shop"
import { useEffect, useState } from "react"
import { whenIdle } from "~/lib/when-idle"
import { isPrivate, keepPrivatePagesApart } from "./private-pages"

/** Loads the widget that was set when the page opened: the page's policy allows no other. */
export function useLiveChat(setting: LiveChat | null): void {
  const [chat] = useState(setting)
  useEffect(() => {
    if (!chat) return
    keepPrivatePagesApart()
    if (!isPrivate(location.pathname)) return whenIdle(() => addWidget(chat))
  }, [chat])
}

function addWidget(chat: LiveChat): void {
  const src =
    chat.provider === "crisp"
      ? "https://client.crisp.chat/l.js"
      : `https://embed.tawk.to/${chat.property_id}/${chat.widget_id}`
  if (Array.from(document.scripts).some((script) => script.src === src)) return

  Object.assign(
    window,
    chat.provider === "crisp"
      ? { $crisp: [], CRISP_WEBSITE_ID: chat.website_id }
      : // Lifts the bubble above the main action at the bottom of a phone's screen.
        { Tawk_API: { customStyle: { visibility: { mobile: { position: "br", yOffset: 88 } } } } },
  )
  document.head.append(Object.assign(document.createElement("script"), { src, async: true }))
}
