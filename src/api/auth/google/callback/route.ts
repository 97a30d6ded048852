import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { GoogleOutcome } from "#contract/account"
import { environment } from "../../../../environment"
import { readIdentity } from "../../../../queries/identity"
import { joinGoogle } from "../../../../workflows/account/join-google"
import { startSession } from "../../../session"
import { whoReturned, type Attempt } from "../openid"
import { logFailure, sendBack, takeRoundTrip } from "../round-trip"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const trip = takeRoundTrip(req, res)
  if (!trip) return sendBack(res, "/", "failed")
  const outcome = await signIn(req, res, trip).catch((error: unknown) => logFailure(req, error))
  sendBack(res, trip.returnTo, outcome)
}

async function signIn(
  req: MedusaRequest,
  res: MedusaResponse,
  attempt: Attempt,
): Promise<GoogleOutcome> {
  const { search, searchParams } = new URL(req.originalUrl, environment.PUBLIC_URL)
  if (searchParams.get("error") === "access_denied") return "cancelled"
  const { sub, email, email_verified, name } = await whoReturned(search, attempt)
  if (!email || email_verified !== true) return "unverified"

  const profile = { subject: sub, email: email.toLowerCase(), name }
  const identityId = await joinGoogle(req.scope, profile)
  if (!identityId) return "staff"
  await startSession(req, res, await readIdentity(req.scope, identityId))
  return "ok"
}
