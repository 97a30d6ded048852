import { REQUEST_ID } from "#contract/log"
import type { RequestHandler } from "express"
import helmet from "helmet"
import { randomUUID } from "node:crypto"

/** Names a request in its answer and in the log. A client's own name for it is not believed. */
export const requestId: RequestHandler = (req, res, next) => {
  res.setHeader(REQUEST_ID, (req.headers[REQUEST_ID] = randomUUID()))
  next()
}

/** The headers of every answer. A page's content security policy is made as it is rendered. */
export function securityHeaders(publicUrl: string): RequestHandler {
  const secure = publicUrl.startsWith("https:")
  return helmet({
    contentSecurityPolicy: false,
    strictTransportSecurity: secure && { includeSubDomains: false },
    // On plain http, browsers ignore these two and log an error.
    crossOriginOpenerPolicy: secure && { policy: "same-origin-allow-popups" },
    originAgentCluster: secure,
    // Pictures are shown by chat apps and in mail.
    crossOriginResourcePolicy: false,
    // With helmet's `no-referrer` a form's origin is `null`, which React Router refuses.
    referrerPolicy: { policy: "strict-origin-when-cross-origin" },
  })
}

const PRIVATE = { "Cache-Control": "no-store", "X-Robots-Tag": "noindex" }

/** For a page that is meant for one person. */
export const privateHeaders: RequestHandler = (_, res, next) => {
  res.set(PRIVATE)
  next()
}

/** For a page whose address is its only key. */
export const secretAddressHeaders: RequestHandler = (_, res, next) => {
  res.set({ ...PRIVATE, "Referrer-Policy": "no-referrer" })
  next()
}
