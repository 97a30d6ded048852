import {
  ApiLoader,
  type MedusaNextFunction,
  type MedusaResponse,
  type MedusaStoreRequest,
} from "@medusajs/framework/http"
import { PUBLISHABLE_KEY_HEADER } from "@medusajs/framework/utils"
import { LRUCache } from "lru-cache"

type KeyCheck = (req: MedusaStoreRequest, res: MedusaResponse, next: MedusaNextFunction) => unknown

/** These give every key the same answer, which the shop's pages show to anyone. */
const PUBLIC_ROUTES = /^\/(catalog|shop|carousel)(\/|$)/

const REMEMBERED_MS = 2000

/**
 * Looking up the key costs Medusa as much as listing 24 products costs us. Its caching module would
 * remember the key, but also a cart's prices, past the end of a sale. The check runs before any
 * middleware of ours, and only this hook can wrap it.
 */
export function rememberPublishableKeys(): void {
  ApiLoader.traceMiddleware = (handler) =>
    handler.name === "ensurePublishableApiKeyMiddleware"
      ? (remembering(handler as KeyCheck) as typeof handler)
      : handler
}

function remembering(check: KeyCheck): KeyCheck {
  const accepted = new LRUCache<string, true>({ max: 100, ttl: REMEMBERED_MS })
  return (req, res, next) => {
    const key = req.get(PUBLISHABLE_KEY_HEADER) ?? ""
    if (PUBLIC_ROUTES.test(req.path) && accepted.has(key)) return next()
    return check(req, res, (refusal?: unknown) => {
      if (!refusal) accepted.set(key, true)
      next(refusal)
    })
  }
}
