// A product's button works before its script has come. The server then makes the order's key, and
// leaves the request in a cookie: for a second tap to reuse, and for the page to take over.
import { parse } from "valibot"
import { orderRequestSchema, type OrderRequest } from "./request"

const COOKIE = "gadgethub-press"
const SECONDS = 600

/** For `Set-Cookie` or `document.cookie`. Without a request, it removes the cookie. */
export function earlyPressCookie(request?: OrderRequest): string {
  const value = request ? encodeURIComponent(JSON.stringify(request)) : ""
  return `${COOKIE}=${value}; Path=/; SameSite=Strict; Max-Age=${request ? SECONDS : 0}`
}

export function readEarlyPress(cookies: string): OrderRequest | undefined {
  const [, value = ""] = new RegExp(`(?:^|; )${COOKIE}=([^;]*)`).exec(cookies) ?? []
  try {
    return parse(orderRequestSchema, JSON.parse(decodeURIComponent(value)))
  } catch {
    return undefined
  }
}
