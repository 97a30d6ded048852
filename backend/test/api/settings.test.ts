import { expect, test } from "vitest"
import { newCustomer } from "../support/accounts"
import { signInAsOwner } from "../support/admin"

const admin = await signInAsOwner()
const { store } = admin

test("a change shows to shoppers at once, and leaves the other settings", async () => {
  const before = (await store.get("/store/shop")).shop

  await admin.withSettings({ name: "Blue Area Mobiles", contacts: { email: "" } }, async () => {
    const { name, contacts, delivery_charge } = (await store.get("/store/shop")).shop
    expect({ name, delivery_charge }).toEqual({ name: "Blue Area Mobiles", delivery_charge: 250 })
    expect(contacts).toEqual({ ...before.contacts, email: null })
  })
})

test("contacts are taken as people type or paste them", async () => {
  const contacts = {
    whatsapp: "0300-1234567",
    phone: "\u202a0092 300 1234567\u202c",
    instagram: "https://www.instagram.com/my.shop/?igsh=abc",
    tiktok: " @my_shop ",
  }
  await admin.withSettings({ contacts }, async () => {
    expect((await admin.get("/admin/shop")).shop.contacts).toMatchObject({
      whatsapp: "+923001234567",
      phone: "+923001234567",
      instagram: "my.shop",
      tiktok: "my_shop",
    })
  })
})

test("Medusa's shipping option follows the delivery charge", async () => {
  await admin.withSettings({ delivery_charge: 0 }, async () => {
    const { shipping_options } = await admin.get("/admin/shipping-options")
    expect(shipping_options).toMatchObject([{ prices: [{ amount: 0, currency_code: "pkr" }] }])
  })
})

test.each([
  [{ delivery_charge: 2.5 }, /^delivery_charge: /],
  [{ delivery_charge: -1 }, /^delivery_charge: /],
  [{ name: " " }, /needs a name/],
  [{ contacts: { whatsapp: "12" } }, /^contacts.whatsapp: That is not a phone number/],
  [{ contacts: { instagram: "a/../b" } }, /^contacts.instagram: /],
  [{ map_url: "javascript:alert(1)" }, /^map_url: /],
  [{ live_chat: { provider: "crisp", website_id: "</script>" } }, /^live_chat.website_id: /],
  [{ deliveryCharge: 100 }, /deliveryCharge/],
])("%j is refused by name, and nothing of it is saved", async (bad, cause) => {
  const before = await admin.get("/admin/shop")

  const { status, body } = await admin.send("POST", "/admin/shop", { pickup: true, ...bad })

  expect(status).toBe(400)
  expect(body.message).toMatch(cause)
  expect(await admin.get("/admin/shop")).toEqual(before)
})

test("neither a visitor nor a customer can read or change the settings", async () => {
  for (const caller of [store, (await newCustomer(store)).api]) {
    expect((await caller.send("GET", "/admin/shop")).status).toBe(401)
    expect((await caller.send("POST", "/admin/shop", { name: "Mine" })).status).toBe(401)
  }
})
