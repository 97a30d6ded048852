import { expect, test } from "vitest"
import { newCustomer } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { said } from "../support/desk"

const admin = await signInAsOwner()
const { store } = admin
const customer = await newCustomer(store)
const product = await admin.createProduct({ variants: [{ price: 1000, stock: 1 }] })
const [variant] = product.variants

const PRODUCT = `/admin/products/${product.id}`
const VARIANT = `${PRODUCT}/variants/${variant.id}`
const LEVEL = `/admin/inventory-items/${await admin.inventoryItemOf(variant.id)}/location-levels/${admin.shop.default_location_id}`
const PRICE = "Must be a whole number from 0 to 100000000."
const CONTROL = "Must not have control characters."

const priced = (amount, currency_code = "pkr") => ({ prices: [{ currency_code, amount }] })
const long = (length: number) => "x".repeat(length)

test.each([
  [VARIANT, priced(1e15), `prices[0].amount: ${PRICE}`],
  [VARIANT, priced(-1), `prices[0].amount: ${PRICE}`],
  [VARIANT, priced(999.5), `prices[0].amount: ${PRICE}`],
  [VARIANT, { metadata: { earlier_price: "1e15" } }, `metadata.earlier_price: ${PRICE}`],
  [
    `${PRODUCT}/variants/batch`,
    { update: [{ id: variant.id, ...priced(1e15) }] },
    `update[0].prices[0].amount: ${PRICE}`,
  ],
  ["/admin/price-lists", { title: "Sale", ...priced(1e15) }, `prices[0].amount: ${PRICE}`],
  [
    "/admin/draft-orders",
    { items: [{ title: "Cover", quantity: 1, unit_price: { value: "1e15", precision: 20 } }] },
    `items[0].unit_price: ${PRICE}`,
  ],
  [LEVEL, { stocked_quantity: 1.5 }, "stocked_quantity: Must be a whole number from 0 to 100000."],
  [PRODUCT, { title: long(201) }, "title: Must be at most 200 characters."],
  [
    "/admin/products/batch",
    { create: [{ title: long(201) }] },
    "create[0].title: Must be at most 200 characters.",
  ],
  [PRODUCT, { description: long(10_001) }, "description: Must be at most 10000 characters."],
  [PRODUCT, { description: "a\0b" }, `description: ${CONTROL}`],
  [PRODUCT, { metadata: { any: ["\ud800"] } }, `metadata.any[0]: ${CONTROL}`],
  [
    PRODUCT,
    { metadata: { notes: long(5001) } },
    "metadata.notes: Must be at most 5000 characters.",
  ],
  [VARIANT, { options: { Color: long(61) } }, "options.Color: Must be at most 60 characters."],
  [VARIANT, { variant_rank: 1e12 }, "variant_rank: Must be at most 2000000000 in size."],
  ["/admin/customers", { first_name: long(81) }, "first_name: Must be at most 80 characters."],
])("%s refuses a field past its limit, by its name (%#)", async (path, body, message) => {
  expect(said(await admin.send("POST", path, body))).toBe(`400 ${message}`)
})

test("what is at the limits is stored", async () => {
  const texts = { title: long(200), description: `One\r\n\tTwo 📱 اردو${long(9000)}` }
  const prices = [...priced(100_000_000).prices, ...priced(19.99, "usd").prices]

  expect((await admin.post(PRODUCT, texts)).product).toMatchObject(texts)
  expect((await admin.send("POST", VARIANT, { prices })).status).toBe(200)
})

test.each([
  ["/store/products?limit=-1", "limit: Must be a whole number from 0 to 1000."],
  ["/store/products?limit=1001", "limit: Must be a whole number from 0 to 1000."],
  ["/store/products?q=a%00", `q: ${CONTROL}`],
  [`/store/products?q=${long(101)}`, "q: Must be at most 100 characters."],
  ["/store/products?created_at[$gt]=someday", "created_at: Must be a date."],
  ["/store/orders?status=lost", "status: Is not a value that it can have."],
])("%s is refused by the field's name", async (path, message) => {
  expect(said(await customer.api.send("GET", path))).toBe(`400 ${message}`)
})

test("a customer's own fields have the limits of the checkout's", async () => {
  const answer = await customer.api.send("POST", "/store/customers/me/addresses", {
    city: long(61),
  })

  expect(said(answer)).toBe("400 city: Must be at most 60 characters.")
})

test("an id that is unknown is named", async () => {
  const answer = await admin.send("POST", "/admin/draft-orders", { region_id: "reg_lost" })

  expect(said(answer)).toBe('404 region_id: There is none with the id "reg_lost".')
})

test.each([
  ["/admin/uploads", "files"],
  ["/admin/products/import", "file"],
])("a sheet sent to %s keeps the limits too", async (path, field) => {
  const form = new FormData()
  const sheet = "Product Handle,Product Title,Variant Title,Variant Price PKR\ndear,Dear,One,1e15\n"
  form.set(field, new File([sheet], "products.csv", { type: "text/csv" }))

  expect(said(await admin.send("POST", path, form))).toBe(
    `400 File products.csv, product dear: variants[0].prices[0].amount: ${PRICE}`,
  )
})

test("a price for a variant that its product doesn't have is not answered as saved", async () => {
  const [foreign] = (await admin.createProduct()).variants

  for (const id of ["variant_lost", foreign.id]) {
    expect(said(await admin.send("POST", `${PRODUCT}/variants/${id}`, priced(900)))).toBe(
      `404 variants: There is none with the id "${id}".`,
    )
  }
})
