import { setTimeout } from "node:timers/promises"
import { expect, onTestFinished, test } from "vitest"
import { DAY_MS, shopDay } from "#contract/time"
import { signInAsOwner, unique } from "../support/admin"
import { eventually } from "../support/api"
import { said } from "../support/desk"
import { line } from "../support/orders"

const admin = await signInAsOwner()
const today = shopDay(Date.now())
const inDays = (days: number) => shopDay(Date.now() + days * DAY_MS)
const quote = async (variant, more = {}) =>
  (await admin.store.post("/store/chat-checkout/quote", { items: [line(variant)], ...more })).quote

test("a sale lowers its products on cached pages, and ends by itself", async () => {
  const category = await admin.createCategory()
  const [inside, outside] = await admin.createProducts([
    { price: 45_999, category: category.handle },
    { price: 45_999 },
  ])
  const page = async () =>
    (await fetch(`${process.env.TEST_SHOP_URL}/categories/${category.handle}`)).text()
  await eventually("it is listed", async () => (await page()).includes("Rs. 45,999"))

  const { offer } = await admin.post("/admin/sales", {
    name: "Eid",
    off: { kind: "percent", amount: 7.5 },
    category: category.handle,
    from: today,
    to: inDays(1),
  })
  expect(offer).toMatchObject({
    kind: "sale",
    terms: "7.5% off",
    count: 1,
    ends_at: `${inDays(1)}T18:59:59.999Z`,
  })
  expect([
    (await quote(inside.variants[0])).subtotal,
    (await quote(outside.variants[0])).subtotal,
  ]).toEqual([42_549, 45_999])
  await eventually("the page has the sale", async () => (await page()).includes("Rs. 42,549"))

  await admin.post(`/admin/price-lists/${offer.id}`, {
    ends_at: new Date(Date.now() + 3000).toISOString(),
  })
  await eventually("the page has lost it", async () => !(await page()).includes("Rs. 42,549"))
  expect((await admin.get("/admin/offers?limit=100")).offers.map(({ id }) => id)).not.toContain(
    offer.id,
  )
})

test("a sale follows a new price, whichever route sets it, and never gives a product away", async () => {
  const products = await admin.createProducts([{ price: 100_000 }, { price: 2000 }])
  const [phone, cover] = products.map(({ variants }) => variants[0])
  const offs = [
    { kind: "percent", amount: 7.5 },
    { kind: "rupees", amount: 500 },
  ]
  for (const [at, off] of offs.entries()) {
    const product_ids = [products[at].id]
    const { offer } = await admin.post("/admin/sales", { name: "Eid", off, product_ids })
    onTestFinished(() => admin.delete(`/admin/price-lists/${offer.id}`))
  }

  const { sheet } = await admin.post("/admin/price-sheets/prices", {
    changes: [{ variant_id: phone.id, price: { from: 100_000, to: 120_020 } }],
  })
  expect(sheet.rows[0].note).toBe("A sale overrides this price: shoppers pay Rs. 111,018.")
  expect((await quote(phone)).subtotal).toBe(111_018)
  const { product } = await admin.store.get(`/store/catalog/${products[0].handle}`)
  expect(product.variants[0]).toMatchObject({ price: 111_018, earlier_price: 120_020 })
  await admin.post(`/admin/price-sheets/${sheet.id}/undo`)
  expect((await quote(phone)).subtotal).toBe(92_500)

  async function paidAt(amount: number) {
    const prices = [{ amount, currency_code: "pkr" }]
    await admin.post(`/admin/products/${products[1].id}/variants/${cover.id}`, { prices })
    return (await quote(cover)).subtotal
  }
  expect([await paidAt(3000), await paidAt(400)]).toEqual([2500, 40])
})

const reprice = ({ id }, from: number, to: number) =>
  admin.post("/admin/price-sheets/prices", { changes: [{ variant_id: id, price: { from, to } }] })

async function saleOf({ id }) {
  const off = { kind: "rupees", amount: 500 }
  const { offer } = await admin.post("/admin/sales", { name: "Eid", off, product_ids: [id] })
  onTestFinished(() => admin.delete(`/admin/price-lists/${offer.id}`))
  return offer
}

test("a sale that starts while somebody changes the price is taken from the new one", async () => {
  const products = await admin.createProducts(Array.from({ length: 12 }, () => ({ price: 9000 })))
  const paid = []
  for (const [turn, product] of products.entries()) {
    const [variant] = product.variants
    await Promise.all([
      setTimeout(turn * 5).then(() => saleOf(product)),
      reprice(variant, 9000, 12_000),
    ])
    paid.push((await quote(variant)).subtotal)
  }

  expect(paid).toEqual(products.map(() => 11_500))
})

test.each([
  { kind: "percent", amount: -9e30 },
  { kind: "rupees", amount: "x" },
  { amount: 5 },
  [1],
])("a price list with %j in its metadata keeps its amounts", async (off) => {
  const product = await admin.createProduct({ price: 9000 })
  await admin.post(`/admin/price-lists/${(await saleOf(product)).id}`, { metadata: { off } })

  const { sheet } = await reprice(product.variants[0], 9000, 12_000)

  expect(sheet.rows[0].note).toBe("A sale overrides this price: shoppers pay Rs. 8,500.")
  expect((await quote(product.variants[0])).subtotal).toBe(8500)
})

test("a sale waits for its day, and one that would give a product away is refused", async () => {
  const product = await admin.createProduct({ price: 1000 })
  const sale = (amount: number, more = {}) =>
    admin.send("POST", "/admin/sales", {
      name: "Later",
      off: { kind: "rupees", amount },
      product_ids: [product.id],
      ...more,
    })
  const { offer } = (await sale(100, { from: inDays(2) })).body
  onTestFinished(() => admin.delete(`/admin/price-lists/${offer.id}`))
  expect((await quote(product.variants[0])).subtotal).toBe(1000)

  expect(said(await sale(1000))).toBe(
    `400 off: That is over 90% of ${product.title}, which costs Rs. 1,000.`,
  )
  expect(said(await sale(100, { to: inDays(-1) }))).toBe("400 to: That day has passed.")
  expect(said(await sale(100, { brand: "no-such-brand" }))).toBe(
    "400 No product with a price fits this sale.",
  )
})

test("a code keeps to its least total and its days, and is made once", async () => {
  const [dear, cheap] = await admin.createProducts([{ price: 5000 }, { price: 4999 }])
  async function make(more: object) {
    const { offer } = await admin.post("/admin/discount-codes", {
      code: unique("eid").replace(" ", ""),
      off: { kind: "rupees", amount: 500 },
      ...more,
    })
    onTestFinished(() => admin.delete(`/admin/promotions/${offer.id}`))
    return offer
  }
  const { name: code, terms } = await make({ min_total: 5000, limit: 3, to: inDays(1) })
  expect(terms).toBe("Rs. 500 off, for 3 orders")
  expect([
    (await quote(dear.variants[0], { code })).discount,
    (await quote(cheap.variants[0], { code })).discount,
  ]).toEqual([500, 0])
  expect(
    (await quote(dear.variants[0], { code: (await make({ from: inDays(2) })).name })).discount,
  ).toBe(0)
  await expect(make({ code: code.toLowerCase() })).rejects.toThrow("has had this code before")
})
