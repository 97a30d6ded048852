import { expect, test } from "vitest"
import { RESET_PATH } from "#contract/account"
import { bearer, newCustomer, newLogin, newMember, signedIn, whoIs } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"
import { tokenSentTo } from "../support/mailbox"

const owner = await signInAsOwner(process.env.TEST_SERVICES_SHOP_URL)
const { store } = owner

const ask = (identifier: string) =>
  store.send("POST", "/auth/customer/emailpass/reset-password", { identifier })
const reset = async (token: string, password: string) =>
  (await bearer(store, token).send("POST", "/auth/customer/emailpass/update", { password })).status
const signInStatus = async (login) =>
  (await store.send("POST", "/store/account/sign-in", login)).status

test.each([
  ["customer", () => newCustomer(store)],
  ["user", () => newMember(owner, "assistant")],
])(
  "a reset ends a %s's password, sessions and tokens, by a link that works once",
  async (actor, make) => {
    const { email, login, api } = await make()
    const old = bearer(store, (await store.post(`/auth/${actor}/emailpass`, login)).token)
    await ask(` ${email.toUpperCase()}`)
    const token = await tokenSentTo(email, RESET_PATH)

    expect([
      await reset(token, "12345"),
      await reset(token, "second"),
      await reset(token, "third!"),
    ]).toEqual([400, 200, 401])

    expect([await whoIs(api), await whoIs(old), await signInStatus(login)]).toEqual([
      null,
      null,
      401,
    ])
    for (const path of [
      "/auth/session",
      "/auth/token/refresh",
      "/store/customers/me",
      "/admin/products",
    ]) {
      expect((await old.send("POST", path, {})).status, path).toBe(401)
    }
    expect(await whoIs(await signedIn(store, { email, password: "second" }))).toMatchObject({
      email,
    })
  },
)

test("a reset link expires, and is good for nothing else", async () => {
  const { email } = await newCustomer(store)
  await ask(email)
  const token = await tokenSentTo(email, RESET_PATH)
  expect(await whoIs(bearer(store, token))).toBeNull()

  await inDatabase(
    process.env.TEST_SERVICES_SHOP_FOLDER!,
    `update auth_password_reset_token set expires_at = now() - interval '1 second'`,
  )

  expect(await reset(token, "second")).toBe(401)
})

test("asking for a reset or a new confirmation doesn't tell whether the address is known", async () => {
  const answers = async (email: string) =>
    [await ask(email), await store.send("POST", "/store/account/resend", { email })].map(
      ({ status, body }) => [status, body],
    )

  expect(await answers(newLogin().email)).toEqual(await answers((await newCustomer(store)).email))
})

test("a reset gives an address to its real holder, whoever signed up with it", async () => {
  const squatter = newLogin()
  await store.post("/store/account/sign-up", { ...squatter, username: "Squatter" })

  await ask(squatter.email)
  await reset(await tokenSentTo(squatter.email, RESET_PATH), "holder")

  expect(await signInStatus(squatter)).toBe(401)
  expect(await whoIs(await signedIn(store, { ...squatter, password: "holder" }))).not.toBeNull()
})

test("changing the password needs the current one, keeps this session and ends the others", async () => {
  const { api, login, email } = await newCustomer(store)
  const other = await signedIn(store, login)
  const change = async (current_password?: string) =>
    (await api.send("POST", "/store/account/password", { current_password, password: "second" }))
      .status

  expect([await change(), await change("wrong"), await change(login.password)]).toEqual([
    403, 403, 200,
  ])

  expect([await whoIs(api), await whoIs(other)]).toMatchObject([{ email }, null])
  expect([await signInStatus(login), await signInStatus({ email, password: "second" })]).toEqual([
    401, 200,
  ])
})
