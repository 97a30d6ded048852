import { randomUUID } from "node:crypto"
import { expect, test } from "vitest"
import { bearer, newCustomer, newLogin, newMember, whoIs } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { apiAt } from "../support/api"
import { inDatabase } from "../support/database"

const url = process.env.TEST_SERVICES_SHOP_URL!
const owner = await signInAsOwner(url)
const { store } = owner

/** Goes as far as the address that the provider sends the browser back to. */
async function callbackFor(browser, email: string, returnTo = "/") {
  const follow = async (api, path: string) => (await api.send("GET", path)).headers.get("location")
  const start = new URL(
    await follow(browser, `/auth/google?return_to=${encodeURIComponent(returnTo)}`),
  )
  const google = apiAt(start.origin).browser()
  const form = await follow(google, start.pathname + start.search)
  const cookie = [...google.cookies!].map((pair) => pair.join("=")).join("; ")
  const body = new URLSearchParams({ email })
  const posted = await fetch(start.origin + form, {
    method: "POST",
    body,
    headers: { cookie },
    redirect: "manual",
  })
  return (await follow(google, new URL(posted.headers.get("location")!).pathname)).replace(url, "")
}

async function withGoogle(email: string, returnTo?: string) {
  const browser = store.browser()
  const { headers } = await browser.send("GET", await callbackFor(browser, email, returnTo))
  return { browser, landed: headers.get("location"), account: await whoIs(browser) }
}

const signInStatus = async (login) =>
  (await store.send("POST", "/store/account/sign-in", login)).status

test("a new address gets an account, the same one every time, and returns where it began", async () => {
  const { email } = newLogin()

  const { landed, account, browser } = await withGoogle(
    email.toUpperCase(),
    "/covers?sort=price_asc",
  )

  expect(landed).toBe(`${url}/covers?sort=price_asc&google=ok`)
  expect(account).toMatchObject({
    email,
    role: "customer",
    full_name: "Google User",
    has_password: false,
  })
  expect((await withGoogle(email.toUpperCase())).account.id).toBe(account.id)

  await browser.post("/store/account/password", { password: "chosen" })
  expect(await signInStatus({ email, password: "chosen" })).toBe(200)
})

test("an account that was deleted is not found again", async () => {
  const { email } = newLogin()
  const first = await withGoogle(email)

  await first.browser.delete("/store/account")

  const { account } = await withGoogle(email)
  expect([account.email, account.id === first.account.id]).toEqual([email, false])
})

test("it joins a confirmed account, which keeps its password and sessions", async () => {
  const { id, email, login, api } = await newCustomer(store)

  expect((await withGoogle(email)).account).toMatchObject({ id, has_password: true })

  expect([await signInStatus(login), await whoIs(api)]).toMatchObject([200, { id }])
})

test.each([
  ["example.com", "unvouched"],
  ["gmail.com", "ok"],
])(
  "without a company behind it, an address at %s that has an account is %s",
  async (host, outcome) => {
    const login = { ...newLogin(), email: `personal-${randomUUID()}@${host}` }
    await store.post("/store/account/sign-up", { ...login, username: "Earlier" })

    const { landed, account } = await withGoogle(login.email)

    expect([landed, Boolean(account)]).toEqual([`${url}/?google=${outcome}`, outcome === "ok"])
    expect((await withGoogle(`personal-${randomUUID()}@${host}`)).landed).toBe(`${url}/?google=ok`)
  },
)

test("whoever lay in wait under the address loses their password and tokens", async () => {
  const squatter = newLogin()
  await store.post("/store/account/sign-up", { ...squatter, username: "Squatter" })
  const waiting = bearer(store, (await store.post("/auth/customer/emailpass", squatter)).token)
  expect((await waiting.send("POST", "/auth/mfa/factors", { provider: "totp" })).status).toBe(403)

  expect((await withGoogle(squatter.email)).account).toMatchObject({ has_password: false })

  expect([
    await signInStatus(squatter),
    (await waiting.send("POST", "/auth/token/refresh")).status,
  ]).toEqual([401, 401])
})

test("so does whoever signed up with it before the shop had mail", async () => {
  const { id, email, login, api } = await newCustomer(store)
  await inDatabase(
    process.env.TEST_SERVICES_SHOP_FOLDER!,
    `update auth_identity set app_metadata = app_metadata || '{"confirmation_waived": true}'
     where app_metadata->>'customer_id' = '${id}'`,
  )

  expect((await withGoogle(email)).account).toMatchObject({ id, has_password: false })

  expect([await signInStatus(login), await whoIs(api)]).toEqual([401, null])
})

test("it never signs in a member of staff, nor an address that is not verified", async () => {
  const { email } = await newMember(owner, "assistant")

  expect(await withGoogle(email)).toMatchObject({ landed: `${url}/?google=staff`, account: null })
  expect(await withGoogle(`unverified${email}`)).toMatchObject({
    landed: `${url}/?google=unverified`,
    account: null,
  })
})

test("a callback that another browser began signs nobody in", async () => {
  const foreign = await callbackFor(store.browser(), newLogin().email)
  const [idle, busy] = [store.browser(), store.browser()]
  await busy.send("GET", "/auth/google")

  for (const victim of [idle, busy]) {
    expect((await victim.send("GET", foreign)).headers.get("location")).toBe(
      `${url}/?google=failed`,
    )
    expect(await whoIs(victim)).toBeNull()
  }
})

test.each(["https://evil.example/", "//evil.example", "/\\evil.example", "javascript:alert(1)"])(
  "it doesn't return to %s",
  async (returnTo) => {
    expect((await withGoogle(newLogin().email, returnTo)).landed).toBe(`${url}/?google=ok`)
  },
)
