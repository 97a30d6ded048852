import { createHmac, randomUUID } from "node:crypto"
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { cookieOptions, keyFor } from "../environment"

const COOKIE = "gadgethub.device"
const YEAR_MS = 365 * 24 * 60 * 60 * 1000

function seal(id: string, email: string): string {
  return `${id}.${createHmac("sha256", keyFor("device")).update(`${id} ${email}`).digest("base64url")}`
}

export function rememberDevice(res: MedusaResponse, email: string): void {
  res.cookie(COOKIE, seal(randomUUID(), email), { ...cookieOptions, maxAge: YEAR_MS })
}

/** The id of this browser, if it is one that has signed in to the account. */
export function knownDevice(req: MedusaRequest, email: string): string | undefined {
  const sealed = String((req.cookies as Record<string, unknown>)[COOKIE])
  const [id = ""] = sealed.split(".")
  return sealed === seal(id, email) ? id : undefined
}
