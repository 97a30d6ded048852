import { randomUUID } from "node:crypto"
import { expect, test } from "vitest"
import { newCustomer } from "../support/accounts"
import { signInAsOwner, unique } from "../support/admin"
import { newPhone } from "../support/desk"
import { checkout, draftCount, line, tokenOf } from "../support/orders"

const admin = await signInAsOwner()
const { store } = admin

const phone = await admin.createProduct({
  title: unique("Phone"),
  variants: [
    { price: 45_000, options: { RAM: "4", Storage: "128 gb", Color: "Black" } },
    {
      price: 224_999,
      options: { RAM: "8GB", Storage: "256GB", Color: "Blue" },
      metadata: { warranty: "1 year", pta_status: "approved" },
    },
  ],
})
const [cheap, dear] = phone.variants
const cover = await admin.createProduct({ title: unique("Cover"), category: "cover", price: 900 })

const pageOf = async (order) => (await store.get(`/store/chat-orders/${tokenOf(order)}`)).order
const textOf = (link: string) => decodeURIComponent(link.split("&text=")[1])

test("an order is a draft in Medusa, with a message that names all of it", async () => {
  const { status, body } = await checkout(store, [line(dear, 2), line(cover.variants[0])])

  expect(status).toBe(200)
  expect(body.order).toMatchObject({ status: "new", total: 451_148 })
  expect(body.order.url).toMatch(new RegExp(`^${process.env.TEST_SHOP_URL}/orders/[a-f0-9]{32}$`))
  expect(body.message.split("\n")).toEqual([
    "Hello GadgetHub, I would like to order:",
    "",
    `1. ${phone.title} (8GB / 256GB, Blue)`,
    "   2 × Rs. 224,999 = Rs. 449,998",
    `2. ${cover.title}`,
    "   1 × Rs. 900 = Rs. 900",
    "",
    "Subtotal: Rs. 450,898",
    "Delivery: Rs. 250",
    "Total: Rs. 451,148",
    "",
    `Order #${body.order.number}`,
    body.order.url,
  ])
  expect(body.links.whatsapp).toMatch(
    /^https:\/\/api\.whatsapp\.com\/send\?phone=447700900123&text=/,
  )
  expect(textOf(body.links.whatsapp)).toBe(body.message)

  const { draft_order } = await admin.get(`/admin/draft-orders/${body.order.id}`)
  expect(draft_order).toMatchObject({
    status: "draft",
    total: 451_148,
    display_id: body.order.number,
  })
})

test("text with &, #, +, %, emoji and Urdu arrives whole", async () => {
  const title = `${unique("R&D")} #1 S24+ 100% 📱 نیا فون`
  const note = "a&b=c #2 +92 %20 🎁 شام کو آئیں"
  const product = await admin.createProduct({ title })

  const { body } = await checkout(store, [line(product.variants[0])], { customer: { note } })

  const link = new URL(body.links.whatsapp)
  expect([link.hash, [...link.searchParams.keys()]]).toEqual(["", ["phone", "text"]])
  expect(link.searchParams.get("text")).toBe(body.message)
  expect(body.message).toContain(title)
  expect(body.message).toContain(`Note: ${note}`)
})

test("twenty concurrent posts with one key make one order", async () => {
  const before = await draftCount(admin)
  const key = randomUUID()

  const answers = await Promise.all(
    Array.from({ length: 20 }, () => checkout(store, [line(cheap)], { key })),
  )

  expect(answers.map(({ status }) => status)).toEqual(Array(20).fill(200))
  expect(new Set(answers.map(({ body }) => JSON.stringify(body))).size).toBe(1)
  expect(await draftCount(admin)).toBe(before + 1)
})

test("a retry finds its order whatever has happened to the product since", async () => {
  const product = await admin.createProduct({ price: 5000 })
  const items = [line(product.variants[0]), line(cheap)]
  const same = { key: randomUUID(), expected_total: 50_250 }
  const first = await checkout(store, items, same)
  await admin.delete(`/admin/products/${product.id}`)

  const again = await checkout(store, items.toReversed(), { ...same, key: same.key.toUpperCase() })

  expect(again.body).toEqual(first.body)
  expect((await pageOf(again.body.order)).items[0]).toMatchObject({
    title: product.title,
    total: 5000,
  })
})

test("a key can't be used for other items", async () => {
  const key = randomUUID()
  await checkout(store, [line(cheap)], { key })

  const answer = await checkout(store, [line(cheap, 2)], { key })

  expect(answer).toMatchObject({ status: 409, body: { code: "key_reused" } })
})

test("a draft that staff deleted is gone from its link, and can be sent again", async () => {
  const key = randomUUID()
  const { order } = (await checkout(store, [line(cheap)], { key })).body

  await admin.delete(`/admin/draft-orders/${order.id}`)

  expect((await store.send("GET", `/store/chat-orders/${tokenOf(order)}`)).status).toBe(404)
  expect((await checkout(store, [line(cheap)], { key })).body.order).toMatchObject({
    status: "new",
  })
})

test("the shopper's details reach staff, and not the order's link", async () => {
  const customer = {
    name: " عائشہ ",
    phone: "۰۳۰۰-۱۲۳۴۵۶۷",
    city: "Lahore",
    address: "House 5\u0000",
    note: "",
  }

  const { body } = await checkout(store, [line(dear)], { customer })

  const { draft_order } = await admin.get(
    `/admin/draft-orders/${body.order.id}?fields=*shipping_address`,
  )
  expect(draft_order.shipping_address).toMatchObject({
    first_name: "عائشہ",
    phone: "+923001234567",
    city: "Lahore",
    address_1: "House 5",
  })
  const page = await store.send("GET", `/store/chat-orders/${tokenOf(body.order)}`)
  expect(page.headers.get("cache-control")).toBe("no-store")
  expect(JSON.stringify(page.body)).not.toMatch(/3001234567|House|Lahore|عائشہ|order_/)
  expect(page.body.order).toMatchObject({
    status: "new",
    total: 225_249,
    items: [
      { configuration: "8GB / 256GB", color: "Blue", warranty: "1 year", pta_status: "approved" },
    ],
  })
})

test("an order belongs to the customer who is signed in, and to nobody by its phone", async () => {
  const shopper = (await newCustomer(store)).api
  const phone = newPhone()
  await shopper.post("/store/account", { delivery: { phone } })
  await shopper.post("/store/customers/me", { phone: `+92${phone.slice(1)}` })
  const { customer } = await shopper.get("/store/customers/me")
  const ownerOf = async (api) => {
    const { order } = (await checkout(api, [line(cheap)], { customer: { phone } })).body
    return (await admin.get(`/admin/draft-orders/${order.id}?fields=customer_id`)).draft_order
      .customer_id
  }

  expect(await ownerOf(shopper)).toBe(customer.id)
  expect(await ownerOf(store)).toBeNull()
})

test("delivery is the shop's charge, and pickup drops it where the shop offers that", async () => {
  const items = [line(cheap)]
  expect(await checkout(store, items, { pickup: true })).toMatchObject({
    status: 400,
    body: { code: "pickup_not_offered" },
  })

  await admin.withSettings({ pickup: true, delivery_charge: 400 }, async () => {
    expect((await checkout(store, items)).body.order.total).toBe(45_400)
    const { order } = (await checkout(store, items, { pickup: true })).body
    expect(await pageOf(order)).toMatchObject({ pickup: true, delivery_charge: 0, total: 45_000 })
  })
})

test("a contact that the shop doesn't have gets no link", async () => {
  await admin.withSettings({ contacts: { whatsapp: null, tiktok: "" } }, async () => {
    expect((await checkout(store, [line(cheap)])).body.links).toEqual({
      whatsapp: null,
      instagram: "https://ig.me/m/gadgethub.example.demo",
      tiktok: null,
    })
  })
})

test.each(["0".repeat(32), "nonsense", "%27%20or%201=1"])(
  "the link %s finds no order",
  async (token) => {
    expect((await store.send("GET", `/store/chat-orders/${token}`)).status).toBe(404)
  },
)

test("an order is replaced only by the account that placed it, or a guest's by a guest", async () => {
  const people = [store, (await newCustomer(store)).api, (await newCustomer(store)).api]
  for (const person of people.slice(0, 2)) {
    const { order } = (await checkout(person, [line(cheap)])).body
    const replaceAs = async (api) => {
      expect((await checkout(api, [line(dear)], { replaces: tokenOf(order) })).status).toBe(200)
      return (await pageOf(order)).status
    }

    for (const other of people.filter((each) => each !== person)) {
      expect(await replaceAs(other)).toBe("new")
    }
    expect(await replaceAs(person)).toBe("cancelled")
  }
})
