// A product's button works before its script has come, when only a cookie can tell the server of an
// earlier press. So a cookie holds the latest one, whether the server or the page made its key.
import { parse } from "valibot"
import { PRESS_COOKIE } from "~/entities/session/browser-owner"
import { orderRequestSchema, type OrderRequest } from "./request"

const SECONDS = 30 * 60

/** For `Set-Cookie` or `document.cookie`. Without a request, it removes the cookie. */
export function earlyPressCookie(request?: OrderRequest): string {
  const value = request ? encodeURIComponent(JSON.stringify(request)) : ""
  return `${PRESS_COOKIE}=${value}; Path=/; SameSite=Strict; Max-Age=${request ? SECONDS : 0}`
}

export function readEarlyPress(cookies: string): OrderRequest | undefined {
  const [, value = ""] = new RegExp(`(?:^|; )${PRESS_COOKIE}=([^;]*)`).exec(cookies) ?? []
  try {
    return parse(orderRequestSchema, JSON.parse(decodeURIComponent(value)))
  } catch {
    return undefined
  }
}
