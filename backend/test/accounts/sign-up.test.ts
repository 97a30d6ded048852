import { expect, test } from "vitest"
import { CONFIRM_PATH, RESET_PATH } from "#contract/account"
import { bearer, newCustomer, newLogin, signedIn, whoIs } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { mailTo, tokenSentTo } from "../support/mailbox"
import { inDatabase } from "../support/database"

const plain = (await signInAsOwner()).store
const owner = await signInAsOwner(process.env.TEST_SERVICES_SHOP_URL)
const { store } = owner

const signUp = (api, login) =>
  api.send("POST", "/store/account/sign-up", { ...login, username: "Sana" })
const confirm = (code: string) => store.send("POST", "/auth/verification/confirm", { code })

test("without mail, signing up signs in at once, whatever the address's case and spaces", async () => {
  const { email, password } = newLogin()
  const browser = plain.browser()

  await signUp(browser, { email: ` ${email.toUpperCase()} `, password })

  expect(await whoIs(browser)).toMatchObject({ email, role: "customer", full_name: "Sana" })
  const typed = { email: `${email.replace("example", "Example")}\t`, password }
  expect(await whoIs(await signedIn(plain, typed))).toMatchObject({ email })
  const { token } = await plain.post("/auth/customer/emailpass", typed)
  expect(await whoIs(bearer(plain, token))).toMatchObject({ email })
})

test.each([
  "/store/account/sign-up",
  "/auth/customer/emailpass/register",
  "/auth/user/%65mailpass/Register/",
])("%s wants six characters and an address", async (path) => {
  const refusal = async (login) =>
    (await plain.send("POST", path, { ...newLogin(), username: "S", ...login })).body

  expect((await refusal({ password: "12345" })).message).toContain("at least 6 characters")
  expect((await refusal({ email: "a@b.com, c@d.com" })).message).toContain("e-mail address")
})

test("a sign-up that broke off can be tried again, and its token is dead", async () => {
  const login = newLogin()
  const { token } = await plain.post("/auth/customer/emailpass/register", {
    ...login,
    password: "abandoned",
  })

  expect((await signUp(plain, login)).body.account.email).toBe(login.email)

  expect((await bearer(plain, token).send("POST", "/auth/token/refresh")).status).toBe(401)
})

test("a sign-up sent twice at once makes one account, which no other password takes over", async () => {
  const login = newLogin()

  const [first, second] = await Promise.all([signUp(plain, login), signUp(plain, login)])

  expect(second.body.account.id).toBe(first.body.account.id)
  expect(await signUp(plain, { ...login, password: "another" })).toMatchObject({
    status: 400,
    body: { code: "address_taken" },
  })
})

test("without mail, a letter is written to the data folder", async () => {
  const { email } = await newCustomer(plain)

  await plain.post("/auth/customer/emailpass/reset-password", { identifier: email })

  const token = await tokenSentTo(
    email,
    RESET_PATH,
    `${process.env.TEST_SHOP_FOLDER}/.gadgethub/mail`,
  )
  expect(
    await bearer(plain, token).post("/auth/customer/emailpass/update", { password: "second" }),
  ).toEqual({ success: true })
})

test("with mail, an account signs in only once confirmed, by a link that works once", async () => {
  const login = newLogin()
  const browser = store.browser()

  expect((await signUp(browser, login)).body).toEqual({ next: "confirm_email" })
  expect(await browser.post("/store/account/sign-in", login)).toEqual({ next: "confirm_email" })
  const { token, verification_required } = await store.post("/auth/customer/emailpass", login)
  expect([verification_required, await whoIs(bearer(store, token)), await whoIs(browser)]).toEqual([
    true,
    null,
    null,
  ])

  const code = await tokenSentTo(login.email, CONFIRM_PATH)
  expect([(await confirm(code)).status, (await confirm(code)).status]).toEqual([200, 400])
  expect(await whoIs(await signedIn(store, login))).toMatchObject({ email: login.email })
})

test("a letter is HTML with a text part, in which the shop's name stays text", async () => {
  const login = newLogin()

  await owner.withSettings({ name: "<b>Tom & Co</b>" }, async () => {
    await signUp(store, login)
    const token = await tokenSentTo(login.email, CONFIRM_PATH)

    const [{ from, subject, html }] = await mailTo(login.email)
    expect([from.value[0].address, subject]).toEqual([
      "shop@example.com",
      "Confirm your e-mail address · <b>Tom & Co</b>",
    ])
    expect(html).toContain("&lt;b&gt;Tom &amp; Co&lt;/b&gt;")
    expect(html).toContain(
      `href="${process.env.TEST_SERVICES_SHOP_URL}${CONFIRM_PATH}#token=${token}"`,
    )
    expect(JSON.stringify(await owner.get("/admin/notifications?limit=1000"))).not.toContain(token)
  })
})

test("a link expires after a day, and resending replaces it", async () => {
  const login = newLogin()
  await signUp(store, login)
  const first = await tokenSentTo(login.email, CONFIRM_PATH)
  await inDatabase(
    process.env.TEST_SERVICES_SHOP_FOLDER!,
    `update auth_verification set requested_at = now() - interval '25 hours' where entity_id = '${login.email}'`,
  )
  expect((await confirm(first)).body.message).toContain("expired")

  await store.post("/store/account/resend", login)

  const second = await tokenSentTo(login.email, CONFIRM_PATH)
  expect([(await confirm(first)).status, (await confirm(second)).status]).toEqual([400, 200])
})

test("nobody can have a confirmation mailed to another's address", async () => {
  const [login, victim] = [newLogin(), newLogin()]
  const { token } = await store.post("/auth/customer/emailpass/register", login)
  const request = (entity_id: string) =>
    bearer(store, token).post("/auth/verification/request", { entity_id, entity_type: "email" })

  await request(victim.email)
  await request(login.email)

  await tokenSentTo(login.email, CONFIRM_PATH)
  expect(await mailTo(victim.email)).toEqual([])
})

test("Medusa's own sign-up answers with the customer that it has made", async () => {
  const login = newLogin()
  const { token } = await plain.post("/auth/customer/emailpass/register", login)

  const { customer } = await bearer(plain, token).post("/store/customers", { email: login.email })

  expect(customer).toMatchObject({ id: (await whoIs(await signedIn(plain, login))).id })
})
