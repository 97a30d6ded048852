import { localePath } from "./language"
import { visible } from "./text"

const BARE_DOMAIN = /^[\w-]+(\.[\w-]+)+([/?#]|$)/

/** A path in the shop or an `https` address, or `null` if what was typed is neither. */
export function readSlideLink(typed: string, shopUrl: string): string | null {
  const link = visible(typed)
  const isPath = link.startsWith("/")
  const url = parse(BARE_DOMAIN.test(link) ? `https://${link}` : link, isPath && shopUrl)
  if (!url || url.username || url.password) return null

  if (url.host === new URL(shopUrl).host && /^https?:$/.test(url.protocol)) {
    // A browser takes a path that starts with two slashes for another site.
    return url.pathname.startsWith("//")
      ? null
      : localePath(url.pathname, "en") + url.search + url.hash
  }
  return !isPath && url.protocol === "https:" ? url.href : null
}

function parse(address: string, base: string | false): URL | null {
  try {
    return base ? new URL(address, base) : new URL(address)
  } catch {
    return null
  }
}
