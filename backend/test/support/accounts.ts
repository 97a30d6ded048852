import { randomUUID } from "node:crypto"
import { TOTP } from "otpauth"
import { CONFIRM_PATH } from "#contract/account"
import type { Admin } from "./admin"
import type { Api } from "./api"
import { tokenSentTo } from "./mailbox"

export function newLogin() {
  return { email: `${randomUUID()}@example.com`, password: "first-password" }
}

export const bearer = (api: Api, token: string) => api.with({ authorization: `Bearer ${token}` })

export async function whoIs(api: Api) {
  return (await api.get("/store/account")).account
}

export async function signedIn(store: Api, login: { email: string; password: string }) {
  const api = store.browser()
  await api.post("/store/account/sign-in", login)
  return api
}

/** A customer, confirmed if the shop asks for that, and signed in through `api`. */
export async function newCustomer(store: Api, login = newLogin()) {
  const { next } = await store.post("/store/account/sign-up", {
    ...login,
    username: "Test Customer",
  })
  if (next) {
    await store.post("/auth/verification/confirm", {
      code: await tokenSentTo(login.email, CONFIRM_PATH),
    })
  }
  const api = await signedIn(store, login)
  return { ...login, login, api, id: (await whoIs(api)).id }
}

/** A member of staff, signed in through `api`. */
export async function newMember(
  admin: Admin,
  role: "owner" | "assistant",
  email = newLogin().email,
) {
  const { member, password } = await admin.post("/admin/team", { email, role })
  const login = { email, password }
  return { ...login, login, id: member.id, api: await signedIn(admin.store, login) }
}

/** Turns on two-step sign-in as the dashboard does. Gives the authenticator app. */
export async function turnOnMfa(api: Api) {
  const { mfa_factor, secret } = await api.post("/auth/mfa/factors", { provider: "totp" })
  const totp = new TOTP({ secret })
  await api.post(`/auth/mfa/factors/${mfa_factor.id}/verify`, { code: totp.generate() })
  return authenticatorApp(secret)
}

export function authenticatorApp(secret: string) {
  // A code works once, so this is the next one, which Medusa's window takes too.
  return {
    secret,
    nextCode: () => new TOTP({ secret }).generate({ timestamp: Date.now() + 30_000 }),
  }
}
