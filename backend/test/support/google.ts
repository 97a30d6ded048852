import { generateKeyPairSync } from "node:crypto"
import { once } from "node:events"
import express from "express"
import Provider from "oidc-provider"
import { freePort } from "../../cli/free-port.ts"

const PAGE = `<!doctype html><html lang="en"><title>Sign in</title><link rel="icon" href="data:,">
<form method="post"><label>Email <input name="email"></label>
<button>Continue</button><button name="cancel" value="yes">Cancel</button></form>`

/**
 * A real OpenID provider in Google's place. An address that starts with `unverified` is that. One
 * that starts with `personal` is no company's on Google Workspace.
 */
export async function startGoogle(shopUrl: string) {
  const port = await freePort()
  // Another host than the shop's, so that the way back is from another site, as it is from Google.
  const issuer = `http://127.0.0.1:${port}`
  const client = { client_id: "shop", client_secret: "shop-secret" }
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 })
  const provider = new Provider(issuer, {
    clients: [{ ...client, redirect_uris: [`${shopUrl}/auth/google/callback`] }],
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    cookies: { keys: ["test"] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    claims: { openid: ["sub", "hd"], email: ["email", "email_verified"], profile: ["name"] },
    findAccount: (_, email) => ({
      accountId: email,
      claims: () => ({
        sub: email,
        email,
        email_verified: !email.startsWith("unverified"),
        name: "Google User",
        hd: email.startsWith("personal") ? undefined : "example.com",
      }),
    }),
  })

  async function finish(req, res) {
    const { email: accountId, cancel } = req.body
    if (cancel) return provider.interactionFinished(req, res, { error: "access_denied" })
    const grant = new provider.Grant({ accountId, clientId: client.client_id })
    grant.addOIDCScope("openid email profile")
    const result = { login: { accountId }, consent: { grantId: await grant.save() } }
    return provider.interactionFinished(req, res, result)
  }

  const server = express()
    .get("/interaction/:id", (_, res) => res.send(PAGE))
    .post("/interaction/:id", express.urlencoded(), finish)
    .use(provider.callback())
    .listen(port, "127.0.0.1")
  await once(server, "listening")
  return {
    env: {
      GOOGLE_ISSUER: issuer,
      GOOGLE_CLIENT_ID: client.client_id,
      GOOGLE_CLIENT_SECRET: client.client_secret,
    },
    stop: () => server[Symbol.asyncDispose](),
  }
}
