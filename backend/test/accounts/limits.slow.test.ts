import { expect, test } from "vitest"
import { RESET_PATH } from "#contract/account"
import { bearer, newCustomer, newLogin, newMember, turnOnMfa } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { ownAddress } from "../support/api"
import { tokenSentTo } from "../support/mailbox"
import { SMALL_RATES } from "../support/rates"

const plain = (await signInAsOwner()).store
const owner = await signInAsOwner(process.env.TEST_SERVICES_SHOP_URL)

const SIGN_IN = "/store/account/sign-in"
const somewhere = (api = owner.store) => api.with(ownAddress())

/** How many of the answers had each status. */
async function tally(count: number, request: (turn: number) => Promise<{ status: number }>) {
  const answers = await Promise.all(Array.from({ length: count }, (_, turn) => request(turn)))
  return answers.reduce((all, { status }) => ({ ...all, [status]: (all[status] ?? 0) + 1 }), {})
}

test("ten guesses from one address are all it gets, on whichever route and however fast", async () => {
  const { email, login } = await newCustomer(owner.store)
  const guesser = somewhere()
  const routes = [SIGN_IN, "/auth/customer/emailpass", "/auth/user/emailpass/"]

  const guesses = await tally(15, (turn) =>
    guesser.send("POST", routes[turn % 3], { email, password: "wrong" }),
  )

  expect(guesses).toEqual({ 401: 10, 429: 5 })
  const { status, headers, body } = await guesser.send("POST", SIGN_IN, login)
  expect([status, body.message]).toEqual([429, "Too many attempts. Try again in 5 minutes."])
  expect(Number(headers.get("retry-after"))).toBeGreaterThan(0)
  expect(Number(headers.get("retry-after"))).toBeLessThanOrEqual(300)
  expect((await somewhere().send("POST", SIGN_IN, login)).status).toBe(200)
})

test("guesses from many addresses are limited too, but not the browser that the owner uses", async () => {
  const { email, login, api } = await newMember(owner, "owner")
  await api.delete("/auth/session")
  const stranger = await newCustomer(owner.store)

  const guesses = await tally(55, () =>
    somewhere().send("POST", SIGN_IN, { email, password: "wrong" }),
  )

  expect(guesses).toEqual({ 401: 50, 429: 5 })
  expect((await somewhere(stranger.api).send("POST", SIGN_IN, login)).status).toBe(429)
  expect((await api.send("POST", SIGN_IN, login)).status).toBe(200)

  // On a new phone, a reset by mail is the way in. It also ends the earlier browser's allowance.
  const phone = somewhere().browser()
  await phone.post("/auth/user/emailpass/reset-password", { identifier: email })
  const second = { email, password: "second" }
  await bearer(phone, await tokenSentTo(email, RESET_PATH)).post(
    "/auth/user/emailpass/update",
    second,
  )
  expect((await phone.send("POST", SIGN_IN, second)).status).toBe(200)
  expect((await api.send("POST", SIGN_IN, second)).status).toBe(429)
})

test("the addresses of one IPv6 network are one address", async () => {
  const login = newLogin()
  const from = (turn: number) => owner.store.with({ "x-forwarded-for": `2001:db8:ffff:1::${turn}` })

  expect(await tally(12, (turn) => from(turn).send("POST", SIGN_IN, login))).toEqual({
    401: 10,
    429: 2,
  })
})

test("X-Forwarded-For is not believed without TRUST_PROXY", async () => {
  const login = newLogin()

  expect(await tally(12, () => somewhere(plain).send("POST", SIGN_IN, login))).toEqual({
    401: 10,
    429: 2,
  })
})

test("right passwords are not counted", async () => {
  const { login } = await newCustomer(owner.store)
  const shopper = somewhere()

  for (let round = 0; round < 3; round++) {
    expect(await tally(5, () => shopper.send("POST", SIGN_IN, login))).toEqual({ 200: 5 })
  }
})

test("mail is limited by recipient, known or not", async () => {
  const ask = (api, identifier: string) =>
    api.send("POST", "/auth/customer/emailpass/reset-password", { identifier })

  for (const { email } of [newLogin(), await newCustomer(owner.store)]) {
    expect(await tally(7, () => ask(somewhere(), email))).toEqual({ 201: 5, 429: 2 })
  }
})

test("knowing the password doesn't buy endless tries at the MFA code", async () => {
  const { api, login } = await newMember(owner, "assistant")
  await turnOnMfa(api)
  const thief = somewhere().browser()

  for (let turn = 0; turn < 10; turn++) {
    await thief.post(SIGN_IN, login)
    expect((await thief.send("POST", "/store/account/code", { code: "not a code" })).status).toBe(
      400,
    )
  }

  expect((await thief.send("POST", "/store/account/code", { code: "000000" })).status).toBe(429)
})

test.each([
  ["guesses", "POST", SIGN_IN, newLogin],
  ["sign-ups", "POST", "/auth/customer/emailpass/register", newLogin],
  ["sign-ups", "POST", "/store/account/sign-up", () => ({ ...newLogin(), username: "S" })],
  ["mail", "POST", "/store/account/resend", newLogin],
  ["orders", "POST", "/store/chat-checkout", () => ({})],
  ["carts", "POST", "/store/carts", () => ({})],
  ["writes", "POST", "/store/customers", () => ({})],
  ["alerts", "POST", "/store/stock-alerts", () => ({})],
  ["searches", "POST", "/store/empty-searches", () => ({})],
  ["feeds", "GET", "/sitemap.xml"],
  ["feeds", "GET", "/feeds/meta.csv"],
])("the limit on %s stops one address at %s %s, and no other", async (name, method, path, body) => {
  const send = (api) => api.send(method, path, body?.())
  const flooder = somewhere()

  await owner.withSettings({ cart_checkout: true }, async () => {
    expect(await tally(SMALL_RATES[name], () => send(flooder))).not.toHaveProperty("429")
    const { status, headers } = await send(flooder)
    expect([status, Number(headers.get("retry-after")) > 0]).toEqual([429, true])
    expect((await send(somewhere())).status).not.toBe(429)
  })
})

test("one address is given only so many sessions of one account", async () => {
  const { login } = await newCustomer(owner.store)
  const { token } = await owner.store.post("/auth/customer/emailpass", login)
  const api = bearer(somewhere(), token)
  const most = SMALL_RATES["sign-ins"]

  expect(await tally(most + 2, () => api.send("POST", "/auth/session"))).toEqual({
    200: most,
    429: 2,
  })
})
