import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { GoogleOutcome } from "#contract/account"
import { environment } from "../../../../environment"
import { readIdentity } from "../../../../queries/accounts/account"
import { joinGoogle } from "../../../../workflows/accounts/google"
import { startSession } from "../../../session"
import { logFailure, readGoogleUser, sendBack, takeRoundTrip, type SignInChecks } from "../openid"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const trip = takeRoundTrip(req, res)
  if (!trip) return sendBack(res, "/", "failed")
  const outcome = await signIn(req, res, trip).catch((error: unknown) => logFailure(req, error))
  sendBack(res, trip.returnTo, outcome)
}

async function signIn(
  req: MedusaRequest,
  res: MedusaResponse,
  attempt: SignInChecks,
): Promise<GoogleOutcome> {
  const { search, searchParams } = new URL(req.originalUrl, environment.PUBLIC_URL)
  if (searchParams.get("error") === "access_denied") return "cancelled"
  const { sub, email, email_verified, name, hd } = await readGoogleUser(search, attempt)
  if (!email || email_verified !== true) return "unverified"

  // Any other address was verified once, and may be somebody else's by now.
  const isVouchedFor = Boolean(hd) || /@(gmail|googlemail)\.com$/i.test(email)
  const profile = { subject: sub, email: email.toLowerCase(), name, isVouchedFor }
  const joined = await joinGoogle(req.scope, profile)
  if ("refused" in joined) return joined.refused
  await startSession(req, res, await readIdentity(req.scope, joined.identityId))
  return "ok"
}
