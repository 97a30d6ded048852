import { expect, test } from "vitest"
import { bearer, newCustomer, whoIs } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"
import { checkout, line } from "../support/orders"

const admin = await signInAsOwner()
const { store } = admin
const url = process.env.TEST_SHOP_URL!

const sessionCookie = ({ headers }) =>
  headers.getSetCookie().find((cookie) => cookie.startsWith("connect.sid="))
const copyOf = (api) => store.browser(new Map(api.cookies))

test("a session is an httpOnly, SameSite cookie that is renewed while in use", async () => {
  const { api, id } = await newCustomer(store)
  const own = `sess->'auth_context'->>'actor_id' = '${id}'`
  const sql = (text: string) => inDatabase(process.env.TEST_SHOP_FOLDER!, text)
  await sql(`update session set expire = now() + interval '1 hour' where ${own}`)

  const answer = await api.send("GET", "/store/account")

  expect(sessionCookie(answer)).toMatch(/Expires=.*; HttpOnly; SameSite=Lax$/)
  expect(answer.headers.get("cache-control")).toBe("no-store")
  expect(
    await sql(`select from session where ${own} and expire > now() + interval '29 days'`),
  ).toHaveLength(1)
})

test("a visitor is given no cookie, and no file comes with one", async () => {
  const { api } = await newCustomer(store)
  const [{ images }] = (await store.get("/store/catalog?q=iphone 15")).products

  expect(sessionCookie(await store.send("GET", "/store/account"))).toBeUndefined()
  for (const path of [images[0], "/app"]) {
    expect(sessionCookie(await api.send("GET", path)), path).toBeUndefined()
  }
})

test("signing out ends the session on the server, requests in flight or not", async () => {
  const { api } = await newCustomer(store)
  const stolen = copyOf(api)

  await Promise.all([
    ...Array.from({ length: 10 }, () => whoIs(copyOf(api))),
    api.delete("/auth/session"),
  ])

  expect(await whoIs(stolen)).toBeNull()
})

test("a session's id is new at every sign-in, so that none can be planted", async () => {
  const [planter, victim] = [await newCustomer(store), await newCustomer(store)]
  const { token } = await store.post("/auth/customer/emailpass", victim.login)

  await copyOf(planter.api).post("/store/account/sign-in", victim.login)
  expect(await whoIs(planter.api)).toBeNull()

  await planter.api.post("/store/account/sign-in", planter.login)
  await bearer(copyOf(planter.api), token).post("/auth/session")
  expect(await whoIs(planter.api)).toBeNull()
})

const writer = await newCustomer(store)

test.each([
  [{ origin: "https://evil.example" }, 403],
  [{ origin: "null" }, 403],
  [{ origin: "http://localhost:1" }, 403],
  [{ origin: "https://evil.example", "x-forwarded-host": "evil.example" }, 403],
  [{ "sec-fetch-site": "cross-site" }, 403],
  [{ "sec-fetch-site": "same-site" }, 403],
  [{ "sec-fetch-site": "same-origin", origin: url }, 200],
  [{ origin: url }, 200],
])("a write with the headers %j is answered %i", async (headers, status) => {
  const { api, login } = writer

  expect(
    (await api.with(headers).send("POST", "/store/account", { full_name: "Changed" })).status,
  ).toBe(status)
  expect((await store.with(headers).send("POST", "/auth/customer/emailpass", login)).status).toBe(
    status,
  )
  expect((await admin.with(headers).send("POST", "/admin/shop", {})).status).toBe(status)
})

test("the shop works under another name of its own host, as from a phone on the same network", async () => {
  const byAddress = url.replace("localhost", "127.0.0.1")
  const owner = await signInAsOwner(byAddress)

  expect((await owner.with({ origin: byAddress }).send("POST", "/admin/shop", {})).status).toBe(200)
  const { variants } = await owner.createProduct()
  const { order } = (await checkout(owner.store, [line(variants[0])])).body
  expect(new URL(order.url).origin).toBe(url)
  expect(await owner.store.get(`/covers?unseen=${order.id}`)).not.toContain(byAddress)
})
