import { URDU_BASE } from "#contract/language"
import { OWNER_KEY } from "./browser-owner"
import { isPersonalAddress } from "./history"

/**
 * Does the work of `history.tsx` before anything is drawn: an order is in the page's HTML, and
 * would be on screen until the scripts had come. The router drops a state that has no `key`.
 */
const SCRIPT = `try {
  const generation = JSON.parse(localStorage.getItem("${OWNER_KEY}"))?.generation ?? 0
  if (history.state?.generation < generation) {
    document.documentElement.hidden = true
    location.replace(document.dir === "rtl" ? "${URDU_BASE}" : "/")
  } else history.replaceState({ key: Math.random().toString(32).slice(2), ...history.state, generation }, "")
} catch {}`

export function withHistoryScript(page: Buffer, url: URL, nonce: string): Buffer {
  if (!isPersonalAddress(url)) return page
  const end = page.indexOf("</head>")
  const script = Buffer.from(`<script nonce="${nonce}">${SCRIPT}</script>`)
  return Buffer.concat([page.subarray(0, end), script, page.subarray(end)])
}
