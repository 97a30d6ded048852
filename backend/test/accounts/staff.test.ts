import { expect, test } from "vitest"
import {
  bearer,
  newCustomer,
  newLogin,
  newMember,
  signedIn,
  turnOnMfa,
  whoIs,
} from "../support/accounts"
import { signInAsOwner } from "../support/admin"

const admin = await signInAsOwner()
const { store } = admin
const assistant = await newMember(admin, "assistant")
const { user: owner } = await admin.get("/admin/users/me")

const adminStatus = async (api) => (await api.send("GET", "/admin/products?limit=1")).status

test("an assistant manages products and orders, and their own name", async () => {
  const product = await admin.createProduct()

  await assistant.api.post(`/admin/products/${product.id}`, { title: "By the assistant" })
  await assistant.api.post(`/admin/users/${assistant.id}`, { first_name: "Bilal" })

  expect((await assistant.api.get("/admin/draft-orders")).draft_orders).toBeInstanceOf(Array)
  expect(await whoIs(assistant.api)).toMatchObject({ role: "assistant", full_name: "Bilal" })
})

test.each([
  ["POST", "/admin/shop"],
  ["POST", "/admin/Shop/"],
  ["POST", `/admin/stores/${admin.shop.id}`],
  ["POST", `/admin/regions/${admin.shop.default_region_id}`],
  ["GET", "/admin/backups"],
  ["GET", "/admin/team"],
  ["POST", `/admin/team/${assistant.id}`],
  ["POST", `/admin/users/${owner.id}`],
  ["POST", `/admin/users/${owner.id}/reset-password`],
  ["DELETE", `/admin/users/${owner.id}`],
  ["GET", "/admin/invites"],
  ["POST", "/admin/invites"],
  ["GET", "/admin/API-keys"],
  ["POST", "/admin/api-keys"],
  ["POST", "/admin/workflows-executions/job-forget-demand/run"],
])("%s %s is for owners only", async (method, path) => {
  expect(await assistant.api.send(method, path, method === "GET" ? undefined : {})).toMatchObject({
    status: 403,
    body: { message: "Only an owner can do this." },
  })
})

test("a new role holds from the next request", async () => {
  const { id, api } = await newMember(admin, "owner")
  expect((await api.send("GET", "/admin/team")).status).toBe(200)

  await admin.post(`/admin/team/${id}`, { role: "assistant" })

  expect((await api.send("GET", "/admin/team")).status).toBe(403)
})

test.each(["team", "users"])(
  "whoever is removed at /admin/%s is out, with their keys",
  async (route) => {
    const { id, api, login } = await newMember(admin, "owner")
    const token = bearer(store, (await store.post("/auth/user/emailpass", login)).token)
    const keyBy = async (maker) => {
      const { api_key } = await maker.post("/admin/api-keys", { title: "Own", type: "secret" })
      return store.with({ authorization: `Basic ${api_key.token}` })
    }
    const key = await keyBy(api)
    const ways = [api, token, key, await keyBy(key)]
    expect(await Promise.all(ways.map(adminStatus))).toEqual([200, 200, 200, 200])

    await admin.delete(`/admin/${route}/${id}`)

    expect(await Promise.all(ways.map(adminStatus))).toEqual([401, 401, 401, 401])
    expect((await store.send("POST", "/store/account/sign-in", login)).status).toBe(401)
    expect(await adminStatus((await newMember(admin, "assistant", login.email)).api)).toBe(200)
  },
)

test("with MFA, the password alone is not enough; a reset by an owner starts afresh", async () => {
  const { id, api, login } = await newMember(admin, "assistant")
  const authenticator = await turnOnMfa(api)
  const { recovery_codes } = await api.post("/auth/mfa/recovery-codes", {})
  const browser = store.browser()
  const enter = (code: string) => browser.send("POST", "/store/account/code", { code })

  expect(await browser.post("/store/account/sign-in", login)).toEqual({ next: "enter_code" })
  expect((await enter("000 000")).body.message).toBe("That code is not right.")
  expect(await adminStatus(browser)).toBe(401)
  await enter(authenticator.nextCode())
  expect(await adminStatus(browser)).toBe(200)
  await browser.post("/store/account/sign-in", login)
  expect((await enter(recovery_codes[0])).body.account.id).toBe(id)

  const { password } = await admin.post(`/admin/team/${id}/reset`)
  expect(await adminStatus(browser)).toBe(401)
  expect(await adminStatus(await signedIn(store, { ...login, password }))).toBe(200)
})

test("signing up with an address before it is added makes no administrator", async () => {
  const customer = await newCustomer(store)
  const login = newLogin()
  await store.post("/auth/customer/emailpass/register", login)
  const registered = bearer(store, (await store.post("/auth/user/emailpass", login)).token)
  expect((await registered.send("POST", "/auth/emailpass/user")).status).toBe(403)

  await newMember(admin, "owner", customer.email)
  await newMember(admin, "owner", login.email)

  expect([await adminStatus(customer.api), await whoIs(customer.api)]).toEqual([401, null])
  expect((await registered.send("POST", "/auth/token/refresh")).status).toBe(401)
  for (const earlier of [customer.login, login]) {
    expect((await store.send("POST", "/auth/user/emailpass", earlier)).status).toBe(401)
  }
})

test("nor does signing up with it afterwards", async () => {
  const login = { email: assistant.email, password: "a visitor's", username: "Visitor" }
  const status = async (path: string) => (await store.send("POST", path, login)).status

  expect(await status("/store/account/sign-up")).toBe(400)
  expect(await status("/auth/customer/emailpass/register")).toBe(401)
  expect(await status("/auth/user/emailpass")).toBe(401)
  expect(await adminStatus(assistant.api)).toBe(200)
})

test("an identity is staff or customer, never both, and an invitation makes an assistant", async () => {
  const tokenAs = async (actor: string, login, step = "") =>
    bearer(store, (await store.post(`/auth/${actor}/emailpass${step}`, login)).token)
  const accept = async (login, step = "") => {
    const { email } = login
    const { invite } = await admin.post("/admin/invites", { email })
    const api = await tokenAs("user", login, step)
    return (await api.send("POST", `/admin/invites/accept?token=${invite.token}`, { email })).status
  }
  const customer = await newCustomer(store)
  const invited = newLogin()

  expect(await accept(customer.login)).toBe(401)
  const staffAsCustomer = await tokenAs("customer", assistant.login)
  expect(
    (await staffAsCustomer.send("POST", "/store/customers", { email: assistant.email })).status,
  ).toBe(401)

  expect(await accept(invited, "/register")).toBe(200)
  expect(await whoIs(await signedIn(store, invited))).toMatchObject({ role: "assistant" })
})

test("a confirmed customer's address, and a member's, can't be added to the team", async () => {
  const mailing = await signInAsOwner(process.env.TEST_SERVICES_SHOP_URL)
  const customer = await newCustomer(mailing.store)
  const before = await mailing.get("/admin/team")
  const add = async (email: string) =>
    (await mailing.send("POST", "/admin/team", { email, role: "owner" })).body.message

  expect(await add(customer.email)).toContain("is a customer's account")
  expect(await add(process.env.TEST_ADMIN_EMAIL!)).toContain("on the team already")

  expect([await mailing.get("/admin/team"), await whoIs(customer.api)]).toMatchObject([
    before,
    { id: customer.id },
  ])
})

async function invited(maker, login = newLogin()) {
  const { invite } = await maker.post("/admin/invites", { email: login.email.toUpperCase() })
  return async (as = login, email = as.email) => {
    // A login can be made with no invitation, and then be used as a member's.
    await store.post("/auth/customer/emailpass/register", as)
    const { token } = await store.post("/auth/user/emailpass", as)
    return bearer(store, token).send("POST", `/admin/invites/accept?token=${invite.token}`, {
      email,
    })
  }
}

test("an invitation is for its own address, whatever its holder asks for", async () => {
  const login = newLogin()
  const accept = await invited(admin, login)

  expect((await accept(newLogin(), login.email)).status).toBe(401)
  expect((await accept(login, owner.email.toUpperCase())).body.user.email).toBe(login.email)
})

test("a removed owner's invitations go with them, and they can be invited again", async () => {
  const { id, api, login } = await newMember(admin, "owner")
  await api.post("/store/account/password", {
    current_password: login.password,
    password: "second",
  })
  const wayBack = await invited(api)

  await admin.delete(`/admin/team/${id}`)

  expect((await wayBack()).status).toBe(401)
  expect((await (await invited(admin, login))()).status).toBe(200)
})

test("staff can't change the address that a customer signs in with, and deleting frees it", async () => {
  const { id, login } = await newCustomer(store)
  const path = `/admin/customers/${id}`

  expect((await admin.send("POST", path, { email: newLogin().email })).status).toBe(400)
  await admin.post(path, { email: login.email, first_name: "Renamed" })
  await admin.delete(path)

  expect((await store.send("POST", "/auth/customer/emailpass", login)).status).toBe(401)
  expect((await newCustomer(store, login)).id).not.toBe(id)
})

test("the last owner can't be removed or demoted, even by two owners at once", async () => {
  const { id } = owner
  for (const member of (await admin.get("/admin/team")).members) {
    if (member.role === "owner" && member.id !== id) await admin.delete(`/admin/team/${member.id}`)
  }
  const lastOwner = { status: 400, body: { code: "last_owner" } }
  expect(await admin.send("DELETE", `/admin/team/${id}`)).toMatchObject(lastOwner)
  expect(await admin.send("DELETE", `/admin/users/${id}`)).toMatchObject(lastOwner)
  expect(await admin.send("POST", `/admin/team/${id}`, { role: "assistant" })).toMatchObject(
    lastOwner,
  )

  const other = await newMember(admin, "owner")
  const answers = await Promise.all([
    admin.send("POST", `/admin/team/${other.id}`, { role: "assistant" }),
    other.api.send("POST", `/admin/team/${id}`, { role: "assistant" }),
  ])

  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1)
  await (answers[0].status === 200 ? admin : other.api).post(`/admin/team/${id}`, { role: "owner" })
  await admin.delete(`/admin/team/${other.id}`)
})
