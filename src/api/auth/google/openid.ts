import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { z } from "@medusajs/framework/zod"
import * as openid from "openid-client"
import { GOOGLE_PARAMETER, type GoogleOutcome } from "#contract/account"
import { cookieOptions, environment } from "../../../environment"
import { notFound } from "../../../errors"

const { GOOGLE_CLIENT_ID, GOOGLE_CLIENT_SECRET, GOOGLE_ISSUER, PUBLIC_URL } = environment

const REDIRECT_URI = `${PUBLIC_URL}/auth/google/callback`
const TIMEOUT_SECONDS = 10

/** What the browser that began a sign-in must bring back. */
export interface SignInChecks {
  state: string
  verifier: string
}

let configuration: openid.Configuration | undefined

async function google(): Promise<openid.Configuration> {
  if (!GOOGLE_CLIENT_ID) notFound("Google sign-in is not set up.")
  const issuer = new URL(GOOGLE_ISSUER)
  const execute = issuer.protocol === "http:" ? [openid.allowInsecureRequests] : []
  const options = { execute, timeout: TIMEOUT_SECONDS }
  configuration ??= await openid.discovery(
    issuer,
    GOOGLE_CLIENT_ID,
    GOOGLE_CLIENT_SECRET,
    undefined,
    options,
  )
  return configuration
}

export function newSignInChecks(): SignInChecks {
  return { state: openid.randomState(), verifier: openid.randomPKCECodeVerifier() }
}

export async function signInPage({ state, verifier }: SignInChecks): Promise<string> {
  return openid.buildAuthorizationUrl(await google(), {
    redirect_uri: REDIRECT_URI,
    scope: "openid email profile",
    state,
    code_challenge: await openid.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
  }).href
}

/** Who Google says came back. `search` is the query of the address that it sent them to. */
export async function readGoogleUser(
  search: string,
  { state, verifier }: SignInChecks,
): Promise<openid.UserInfoResponse> {
  const checks = { expectedState: state, pkceCodeVerifier: verifier, idTokenExpected: true }
  const tokens = await openid.authorizationCodeGrant(
    await google(),
    new URL(REDIRECT_URI + search),
    checks,
  )
  const claims = tokens.claims()
  const user = await openid.fetchUserInfo(await google(), tokens.access_token, claims?.sub ?? "")
  return { ...user, hd: claims?.hd }
}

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
