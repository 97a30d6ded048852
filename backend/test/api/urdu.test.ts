import { expect, test } from "vitest"
import { newLogin } from "../support/accounts"
import { signInAsOwner, unique } from "../support/admin"
import { deskOf } from "../support/desk"
import { linkSentTo, mailTo } from "../support/mailbox"
import { checkout, line, tokenOf } from "../support/orders"

const admin = await signInAsOwner()
const [desk, { store }] = [deskOf(admin), admin]
const IN_URDU = { "x-medusa-locale": "ur" }

test("an order keeps its language, in its message, its link and the desk's reply", async () => {
  const [variant] = (await admin.createProduct()).variants

  const { order, message } = (await checkout(store, [line(variant)], { locale: "ur" })).body

  expect(message).toMatch(/^السلام علیکم[^]*ٹوٹل: Rs. 1,250[^]*\/ur\/orders\/\w{32}$/)
  expect((await desk.list({ q: message })).orders).toMatchObject([{ id: order.id }])
  expect(await desk.read(order)).toMatchObject({
    locale: "ur",
    url: order.url,
    reply: `السلام علیکم، آرڈر نمبر ${order.number} کا شکریہ۔ ٹوٹل Rs. 1,250 ہے۔ کیا ہم آرڈر کنفرم کر دیں؟\n${order.url}`,
  })
  const { headers } = await store.send("GET", `/ur/orders/${tokenOf(order)}`)
  expect([headers.get("cache-control"), headers.get("referrer-policy")]).toEqual([
    "no-store",
    "no-referrer",
  ])
  expect((await checkout(store, [line(variant)], { locale: "fr" })).status).toBe(400)
})

test("the owner's Urdu shows on Urdu pages alone, until the original is changed", async () => {
  const [description, urdu] = [unique("Sealed box"), unique("ڈبہ پیک")]
  const { id, handle, title } = await admin.createProduct({ description })
  const page = (base: string) => () => store.get(`${base}/products/${handle}`)
  expect(await page("/ur")()).toContain(description)
  expect((await admin.get(`/admin/urdu-texts?q=${title}`)).texts).toEqual([
    { place: title, original: description, urdu: null },
  ])

  await admin.post("/admin/urdu-texts", { original: description, urdu })

  await expect.poll(page("/ur")).toContain(urdu)
  expect(await page("")()).not.toContain(urdu)
  expect((await store.with(IN_URDU).get(`/store/catalog/${handle}`)).product).toMatchObject({
    title,
    description: urdu,
    category: { name: "موبائل فون" },
  })
  await admin.post(`/admin/products/${id}`, { description: "No box" })
  await expect.poll(page("/ur")).not.toContain(urdu)
})

test("each page names its other language, until the owner turns Urdu off", async () => {
  const url = process.env.TEST_SHOP_URL
  expect(await store.get("/ur/covers")).toMatch(/<html lang="ur" dir="rtl"/)
  expect(await store.get("/covers")).toContain(`hrefLang="ur" href="${url}/ur/covers"`)
  expect(await store.get("/sitemap.xml")).toContain(`<loc>${url}/ur/covers</loc>`)
  expect((await store.send("GET", "/ur/staff/orders")).headers.get("location")).toBe(
    "/staff/orders",
  )

  await admin.withSettings({ urdu: false }, async () => {
    await expect
      .poll(async () => (await store.send("GET", "/ur/covers?sort=newest")).headers.get("location"))
      .toBe(`${url}/covers?sort=newest`)
    expect((await store.get("/covers")) + (await store.get("/sitemap.xml"))).not.toContain("/ur/")
  })
  await expect.poll(async () => (await store.send("GET", "/ur/covers")).status).toBe(200)
})

test("mail is in the language that it was asked for in, and so is its link", async () => {
  const shop = (await signInAsOwner(process.env.TEST_SERVICES_SHOP_URL)).store.with(IN_URDU)
  const login = newLogin()

  await shop.post("/store/account/sign-up", { ...login, username: "Hira" })
  await linkSentTo(login.email, "/ur/account/confirm")
  await shop.post("/auth/customer/emailpass/reset-password", {
    identifier: login.email,
    metadata: { locale: "ur" },
  })
  await linkSentTo(login.email, "/ur/account/reset")

  expect((await mailTo(login.email)).map(({ subject }) => subject.split(" · ")[0])).toEqual([
    "اپنی ای میل کنفرم کریں",
    "نیا پاس ورڈ رکھیں",
  ])
})
