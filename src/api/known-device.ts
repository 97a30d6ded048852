import { createHmac, randomUUID } from "node:crypto"
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { cookieOptions, keyFor } from "../environment"
import type { Identity } from "../modules/account/identity"
import { findIdentity } from "../queries/identity"

const COOKIE = "gadgethub.device"
const YEAR_MS = 365 * 24 * 60 * 60 * 1000

/** What ends an account's sessions makes strangers of its browsers too. */
function seal(deviceId: string, { id, marks }: Identity): string {
  const mac = createHmac("sha256", keyFor("device")).update(`${deviceId} ${id} ${marks.epoch}`)
  return `${deviceId}.${mac.digest("base64url")}`
}

export function rememberDevice(res: MedusaResponse, identity: Identity): void {
  res.cookie(COOKIE, seal(randomUUID(), identity), { ...cookieOptions, maxAge: YEAR_MS })
}

/** The id of this browser, if it is one that has signed in to the account. */
export async function knownDevice(req: MedusaRequest, email: string): Promise<string | undefined> {
  const sealed = (req.cookies as Record<string, unknown>)[COOKIE]
  if (typeof sealed !== "string") return undefined
  const [deviceId = ""] = sealed.split(".")
  const identity = await findIdentity(req.scope, { entity_id: email })
  return identity && sealed === seal(deviceId, identity) ? deviceId : undefined
}
