import { expect, test } from "vitest"
import { newCustomer } from "../support/accounts"
import { signInAsOwner, unique } from "../support/admin"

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
    tiktok: " \u200e@my_shop ",
    facebook: "https://m.facebook.com/profile.php?id=6155000&mibextid=x",
    email: "\u202aHello@Example.com ",
  }
  const map_url = "My Shop, Blue Area\nhttps://maps.example.com/abc?g_st=aw"
  await admin.withSettings({ contacts, map_url }, async () => {
    const { shop } = await admin.get("/admin/shop")
    expect(shop.map_url).toBe("https://maps.example.com/abc?g_st=aw")
    expect(shop.contacts).toMatchObject({
      whatsapp: "+923001234567",
      phone: "+923001234567",
      instagram: "my.shop",
      tiktok: "my_shop",
      facebook: "6155000",
      email: "hello@example.com",
    })
  })
})

test("a WhatsApp number of the shop's own clears the demo's contacts, and no others", async () => {
  await admin.withSettings({ contacts: { tiktok: "mine" } }, async () => {
    await admin.post("/admin/shop", { contacts: { whatsapp: "0300 1234567" } })
    const { contacts } = (await store.get("/store/shop")).shop
    expect(Object.values(contacts).filter(Boolean)).toEqual(["+923001234567", "mine"])
  })
})

const website_id = "0a1b2c3d-0000-4000-8000-0123456789ab"
const property_id = "0123456789abcdef01234567"
const crisp = { provider: "crisp", website_id }
const tawk = { provider: "tawk", property_id, widget_id: "1hq2abcde" }

test.each([
  [`<script>window.$crisp=[];window.CRISP_WEBSITE_ID="${website_id}";</script>`, crisp],
  [` ${website_id}\n`, crisp],
  [`<script>\ns1.src="https://embed.tawk.to/${property_id}/1hq2abcde";\n</script>`, tawk],
  [`https://tawk.to/chat/${property_id}/1hq2abcde`, tawk],
  [`${property_id}/1hq2abcde`, tawk],

  [" ", null],
])("live chat is read from %j", async (live_chat, read) => {
  await admin.withSettings({ live_chat }, async () => {
    expect((await admin.get("/admin/shop")).shop.live_chat).toEqual(read)
  })
})

test("a tawk.to property without its widget is refused, and a page that Facebook's app shared is kept", async () => {
  expect(
    (await admin.send("POST", "/admin/shop", { live_chat: property_id })).body.message,
  ).toContain("Direct Chat Link")
  await admin.withSettings(
    { contacts: { facebook: "https://www.facebook.com/share/1AbCdEfGhi/?mibextid=x" } },
    async () => {
      const { contacts } = (await admin.get("/admin/shop")).shop
      expect((await admin.post("/admin/shop", { contacts })).shop.contacts.facebook).toBe(
        "share/1AbCdEfGhi",
      )
    },
  )
})

test("the desk's settings reach neither the Store API nor a page", async () => {
  const desk = {
    payment_instructions: "private account",
    order_mail: "private@example.com",
    replies: { new: "private wording" },
  }
  const name = unique("Shop")
  await admin.withSettings({ name, desk }, async () => {
    for (const path of ["/store/shop", "/", "/checkout", "/cart.data", "/staff/settings"]) {
      const read = async () => JSON.stringify(await store.get(path))
      await expect.poll(read, { timeout: 30_000 }).toContain(name)
      expect(await read(), path).not.toMatch(/private[ @]|payment_instructions|order_mail/)
    }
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
  [{ contacts: { tiktok: "https://vm.tiktok.com/ZMabc/" } }, /^contacts.tiktok: /],
  [{ logo: "javascript:alert(1)" }, /^logo: /],
  [{ logo: "/admin/team" }, /^logo: /],
  [{ live_chat: `<script src="https://example.com/${website_id}">` }, /^live_chat: Paste the code/],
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

test("neither a visitor nor a customer can read or change the settings, or remove the demo", async () => {
  for (const caller of [store, (await newCustomer(store)).api]) {
    expect((await caller.send("DELETE", "/admin/demo")).status).toBe(401)
    expect((await caller.send("GET", "/admin/shop")).status).toBe(401)
    expect((await caller.send("POST", "/admin/shop", { name: "Mine" })).status).toBe(401)
  }
})
