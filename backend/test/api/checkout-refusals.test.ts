import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { checkout, draftCount, line } from "../support/orders"

const admin = await signInAsOwner()
const { store } = admin

const products = await admin.createProducts([
  { price: 1000 },
  { status: "draft", title: "Not announced yet" },
  { sales_channels: [] },
  { metadata: { sold_out: true } },
  { variants: [{ price: 1000, stock: 0 }] },
  { variants: [{ price: 1000, stock: 3 }] },
  { variants: [{ price: 0 }] },
])
const [good, draft, elsewhere, marked, emptied, three, free] = products.map((p) => p.variants[0])

const QUANTITY = /^items\[0\]\.quantity: Must be a whole number from 1 to 99\./

test.each([
  ["a quantity of 0", [line(good, 0)], {}, 400, QUANTITY],
  ["a quantity of -1", [line(good, -1)], {}, 400, QUANTITY],
  ["a quantity of 1.5", [line(good, 1.5)], {}, 400, QUANTITY],
  ["a quantity of 100", [line(good, 100)], {}, 400, QUANTITY],
  ["a quantity in words", [line(good, "two")], {}, 400, QUANTITY],
  ["two lines that make 100", [line(good, 50), line(good, 50)], {}, 400, /quantity.*at most 99/],
  ["an empty cart", [], {}, 400, /The cart is empty/],
  ["no cart", undefined, {}, 400, /^items: /],
  ["51 lines", Array(51).fill(line(good)), {}, 400, /at most 50 lines/],
  ["an unknown variant", [line(good), line({ id: "variant_x" })], {}, 409, /variant_x is unknown/],
  ["an unpublished variant", [line(draft)], {}, 409, /is not published/],
  ["a variant of another channel", [line(elsewhere)], {}, 409, /is not published/],
  ["a variant without a price", [line(free)], {}, 409, /is not published/],
  ["a product marked sold out", [line(marked)], {}, 409, /is sold out/],
  ["a variant with no stock", [line(emptied)], {}, 409, /is sold out/],
  [
    "two lines that exceed the stock",
    [line(three, 2), line(three, 2)],
    {},
    409,
    /4 asked for, 3 left/,
  ],
  ["a key that is no UUID", [line(good)], { key: "1" }, 400, /^key: Must be a UUID/],
  ["an unknown channel", [line(good)], { channel: "fax" }, 400, /^channel: Must be one of/],
  [
    "a short phone number",
    [line(good)],
    { customer: { phone: "0300 12" } },
    400,
    /^customer.phone: /,
  ],
  ["an endless note", [line(good)], { customer: { note: "a".repeat(501) } }, 400, /at most 500/],
  ["another's customer id", [line(good)], { customer_id: "cus_1" }, 400, /customer_id/],
])("%s is refused by name, and records nothing", async (_, items, more, status, cause) => {
  const before = await draftCount(admin)

  const answer = await checkout(store, items, more)

  expect(answer.status).toBe(status)
  expect(answer.body.message).toMatch(cause)
  expect(await draftCount(admin)).toBe(before)
})

test.each([
  [42_000, "42,250"],
  [38_000, "38,250"],
])("a price that became %i after the quote is a 409 with the new one", async (price, total) => {
  const product = await admin.createProduct({ price: 40_000 })
  const items = [line(product.variants[0])]
  const { quote } = await store.post("/store/chat-checkout/quote", { items })
  const before = await draftCount(admin)
  await admin.setPrice(product, product.variants[0], price)

  const { status, body } = await checkout(store, items, { expected_total: quote.total })

  expect(status).toBe(409)
  expect(body).toMatchObject({
    code: "total_changed",
    message: `The total has changed: it is Rs. ${total}, not Rs. 40,250.`,
    quote: { total: price + 250, items: [{ unit_price: price }] },
  })
  expect(await draftCount(admin)).toBe(before)
})

test("a price sent by the browser is ignored", async () => {
  const { body } = await checkout(store, [{ ...line(good), unit_price: 1 }])
  expect(body.order.total).toBe(1250)
})

test("a quote says what is wrong with each line, and totals the others", async () => {
  const items = [line(good, 2), line(draft), line(emptied), line(three, 4), line({ id: "gone" })]

  const { quote } = await store.post("/store/chat-checkout/quote", { items })

  expect(quote).toMatchObject({ subtotal: 2000, delivery_charge: 250, total: 2250 })
  expect(quote.items.map(({ problem }) => problem)).toEqual([
    undefined,
    "unpublished",
    "sold_out",
    "not_enough_stock",
    "unknown",
  ])
  expect(quote.items[3].stock_left).toBe(3)
  expect(JSON.stringify(quote)).not.toContain("Not announced yet")
})
