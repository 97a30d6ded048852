import * as openid from "openid-client"
import { environment } from "../../../environment"
import { notFound } from "../../../refusals"

const { GOOGLE_CLIENT_ID, GOOGLE_CLIENT_SECRET, GOOGLE_ISSUER, PUBLIC_URL } = environment

const REDIRECT_URI = `${PUBLIC_URL}/auth/google/callback`
const TIMEOUT_SECONDS = 10

/** What the browser that began a sign-in must bring back. */
export interface Attempt {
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

export function newAttempt(): Attempt {
  return { state: openid.randomState(), verifier: openid.randomPKCECodeVerifier() }
}

export async function signInPage({ state, verifier }: Attempt): Promise<string> {
  return openid.buildAuthorizationUrl(await google(), {
    redirect_uri: REDIRECT_URI,
    scope: "openid email profile",
    state,
    code_challenge: await openid.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
  }).href
}

/** Who Google says came back. `search` is the query of the address that it sent them to. */
export async function whoReturned(
  search: string,
  { state, verifier }: Attempt,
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
