import type { LiveChat } from "#contract/shop"
import type { Sources } from "~/lib/content-security-policy.server"

const CRISP = "https://*.crisp.chat"
const TAWK = "https://*.tawk.to"

const SOURCES: Record<LiveChat["provider"], Sources> = {
  crisp: {
    "script-src": [CRISP],
    "style-src": [CRISP],
    "font-src": [CRISP],
    "media-src": [CRISP],
    "frame-src": [CRISP, "https://*.crisp.help"],
    "worker-src": [CRISP, "blob:"],
    "connect-src": [CRISP, "wss://*.relay.crisp.chat", "wss://*.relay.rescue.crisp.chat"],
  },
  tawk: {
    // Only its emoji script: the rest of that host is anyone's code.
    "script-src": [TAWK, "https://cdn.jsdelivr.net/emojione/"],
    "style-src": [TAWK, "https://fonts.googleapis.com"],
    "font-src": [TAWK, "https://fonts.gstatic.com"],
    "media-src": [TAWK],
    "frame-src": [TAWK],
    "connect-src": [TAWK, "wss://*.tawk.to"],
  },
}

/** What the content security policy must allow for the widget to work. */
export function liveChatSources(chat: LiveChat | null | undefined): Sources {
  return chat ? SOURCES[chat.provider] : {}
}
