import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { z } from "@medusajs/framework/zod"
import { GOOGLE_PARAMETER, type GoogleOutcome } from "#contract/account"
import { cookieOptions, environment } from "../../../environment"

const COOKIE = "gadgethub.google"
const OPTIONS = { ...cookieOptions, path: "/auth/google" }
const LIFETIME_MS = 15 * 60 * 1000

const roundTrip = z.object({ state: z.string(), verifier: z.string(), returnTo: z.string() })

type RoundTrip = z.output<typeof roundTrip>

/** Kept in the browser that begins it, so that nobody else's callback can sign that browser in. */
export function beginRoundTrip(res: MedusaResponse, trip: RoundTrip): void {
  res.cookie(COOKIE, trip, { ...OPTIONS, maxAge: LIFETIME_MS })
}

export function takeRoundTrip(req: MedusaRequest, res: MedusaResponse): RoundTrip | undefined {
  res.clearCookie(COOKIE, OPTIONS)
  return roundTrip.safeParse((req.cookies as Record<string, unknown>)[COOKIE]).data
}

/** Leads back to the page where it began, and never out of the shop. */
export function sendBack(res: MedusaResponse, returnTo: string, outcome: GoogleOutcome): void {
  const asked = URL.parse(returnTo, environment.PUBLIC_URL)
  const page = asked?.origin === environment.PUBLIC_URL ? asked : new URL(environment.PUBLIC_URL)
  page.searchParams.set(GOOGLE_PARAMETER, outcome)
  res.redirect(303, page.href)
}

export function logFailure(req: MedusaRequest, error: unknown): "failed" {
  req.scope
    .resolve(ContainerRegistrationKeys.LOGGER)
    .error(`Google sign-in failed: ${String(error)}`)
  return "failed"
}
