import { expect, test } from "vitest"
import { RESET_PATH } from "#contract/account"
import {
  bearer,
  newCustomer,
  newLogin,
  newMember,
  ownAddress,
  turnOnMfa,
} from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { tokenSentTo } from "../support/mailbox"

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

test("one address can't try one password on every account", async () => {
  const guesser = somewhere()

  expect(await tally(305, () => guesser.send("POST", SIGN_IN, newLogin()))).toEqual({
    401: 300,
    429: 5,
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

test("fifty shoppers behind one address can all sign up and mistype", async () => {
  const carrier = somewhere()

  expect(
    await tally(50, () =>
      carrier.send("POST", "/store/account/sign-up", { ...newLogin(), username: "S" }),
    ),
  ).toEqual({ 200: 50 })
  expect(await tally(150, () => carrier.send("POST", SIGN_IN, newLogin()))).toEqual({ 401: 150 })
})

test("signing up is limited by address", async () => {
  const flooder = somewhere()
  const { email } = await newCustomer(owner.store)
  const body = { email, password: "taken anyway" }
  await tally(200, () => flooder.send("POST", "/auth/customer/emailpass/register", body))

  expect(
    (await flooder.send("POST", "/store/account/sign-up", { ...newLogin(), username: "S" })).status,
  ).toBe(429)
})

test("mail is limited by recipient, known or not, and by address", async () => {
  const ask = (api, identifier: string) =>
    api.send("POST", "/auth/customer/emailpass/reset-password", { identifier })
  const flooder = somewhere()

  for (const { email } of [newLogin(), await newCustomer(owner.store)]) {
    expect(await tally(7, () => ask(somewhere(), email))).toEqual({ 201: 5, 429: 2 })
  }
  expect(await tally(202, () => flooder.send("POST", "/store/account/resend", newLogin()))).toEqual(
    { 200: 200, 429: 2 },
  )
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

test("one account is given 500 sessions in ten minutes, from one address", async () => {
  const { login } = await newCustomer(owner.store)
  const { token } = await somewhere().post("/auth/customer/emailpass", login)
  const api = bearer(somewhere(), token)

  expect(await tally(502, () => api.send("POST", "/auth/session"))).toEqual({ 200: 500, 429: 2 })
})

test("one address can send Medusa's Store API 2,000 writes in ten minutes", async () => {
  const api = somewhere()
  const write = () => api.send("POST", "/store/customers", {})

  for (let round = 0; round < 10; round++) expect(await tally(200, write)).toEqual({ 401: 200 })

  expect((await write()).status).toBe(429)
})
