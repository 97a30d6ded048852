import { afterAll, expect, test } from "vitest"
import { newCustomer, newLogin } from "../support/accounts"
import { signInAsOwner, unique } from "../support/admin"
import { said } from "../support/desk"
import { line, readyCart } from "../support/orders"

const admin = await signInAsOwner(process.env.TEST_SERVICES_SHOP_URL)
const { store } = admin
await admin.post("/admin/shop", { cart_checkout: true })
afterAll(() => admin.post("/admin/shop", { cart_checkout: false }))

const [variant] = (await admin.createProduct()).variants
const newCart = async (body = {}, api = store) => (await api.post("/store/carts", body)).cart
const customersAt = async (email: string) =>
  (await admin.get(`/admin/customers?email=${email}`)).customers

/** A guest whom staff have put in a group that pays half. */
async function newDealer() {
  const { email } = newLogin()
  const { customer } = await admin.post("/admin/customers", { email, first_name: "Dealer" })
  const { customer_group } = await admin.post("/admin/customer-groups", { name: unique("Dealers") })
  await admin.post(`/admin/customer-groups/${customer_group.id}/customers`, { add: [customer.id] })
  await admin.post("/admin/price-lists", {
    title: "Dealers",
    description: "Half",
    status: "active",
    rules: { "customer.groups.id": [customer_group.id] },
    prices: [{ variant_id: variant.id, currency_code: "pkr", amount: 500 }],
  })
  return customer
}

test("while cart_checkout is off, no cart is made, read or completed", async () => {
  const { cart, payment_collection } = await readyCart(store, [line(variant)])

  await admin.withSettings({ cart_checkout: false }, async () => {
    for (const [method, path, body] of [
      ["POST", "/store/carts", {}],
      ["GET", `/store/carts/${cart.id}`],
      ["POST", `/store/Carts/${cart.id}/complete/`],
      ["GET", `/store/shipping-options?cart_id=${cart.id}`],
      ["POST", "/store/payment-collections", { cart_id: cart.id }],
      ["POST", `/store/payment-collections/${payment_collection.id}/payment-sessions`, {}],
    ]) {
      const answer = await store.send(method, path, body)
      expect([path, answer.status, answer.body.code]).toEqual([path, 403, "cart_checkout_off"])
    }
  })
})

test("a guest's cart is the same whether or not the shop knows the address", async () => {
  const { email } = await newDealer()
  const made = await newCart({ email: email.toUpperCase(), items: [line(variant)] })
  const { id } = await newCart()
  await store.post(`/store/carts/${id}`, { email })
  await store.post(`/store/carts/${id}/line-items`, line(variant))

  for (const cart of [made, { id }]) {
    const { cart: read } = await store.get(`/store/carts/${cart.id}?fields=*customer`)
    expect(read).toMatchObject({ email, customer_id: null, total: 1000 })
    expect(read.customer).toBeUndefined()
  }
})

test("a guest's address can be changed and cleared", async () => {
  const { id } = await newCart({ email: "first@example.com" })
  const emailAfter = async (body) => (await store.post(`/store/carts/${id}`, body)).cart.email

  expect(await emailAfter({ email: "second@example.com" })).toBe("second@example.com")
  expect(await emailAfter({ additional_data: { guest_email: "no address" } })).toBe(
    "second@example.com",
  )
  expect(await emailAfter({ email: null })).toBe(null)
})

test("a guest becomes a customer when the cart becomes an order, and not before", async () => {
  const { email } = newLogin()
  const complete = await readyCart(store, [line(variant)], { email })
  expect(await customersAt(email)).toEqual([])

  const { order } = (await complete()).body

  const [customer] = await customersAt(email)
  const stored = await admin.get(`/admin/orders/${order.id}?fields=customer_id,email`)
  expect(stored.order).toMatchObject({ customer_id: customer.id, email })
  expect((await complete()).body.order.id).toBe(order.id)
  expect(said(await store.send("POST", `/store/carts/${complete.cart.id}`, {}))).toBe(
    "400 This cart is an order now, and can't be changed.",
  )
})

test("an account's cart is that account's alone", async () => {
  const [own, other] = [await newCustomer(store), await newCustomer(store)]
  const { id } = await newCart({ items: [line(variant)] })
  const { cart } = await own.api.post(`/store/carts/${id}/customer`)
  const { payment_collection } = await own.api.post("/store/payment-collections", { cart_id: id })
  expect(cart.customer).toEqual({ id: own.id, email: own.email })

  for (const [api, method, path, body] of [
    [store, "GET", `/store/carts/${id}`],
    [other.api, "GET", `/store/carts/${id}`],
    [other.api, "POST", `/store/carts/${id}/customer`, {}],
    [store, "GET", `/store/products?cart_id=${id}`],
    [store, "POST", "/store/payment-collections", { cart_id: id }],
    [store, "POST", `/store/payment-collections/${payment_collection.id}/payment-sessions`, {}],
    [store, "POST", "/store/carts/cart_unknown/line-items", line(variant)],
  ]) {
    expect(said(await api.send(method, path, body))).toBe("404 You have no cart with this id.")
  }
})

test("a cart can't take another's address, or remove another's line", async () => {
  const other = await newCart({ items: [line(variant)], shipping_address: { city: "Swat" } })
  const { id } = await newCart()
  const refusal = "400 shipping_address: Must be an address, or have the id of this cart's own."
  const address = other.shipping_address

  expect([
    said(await store.send("POST", "/store/carts", { shipping_address: address.id })),
    said(await store.send("POST", `/store/carts/${id}`, { shipping_address: { id: address.id } })),
    said(await store.send("DELETE", `/store/carts/${id}/line-items/${other.items[0].id}`)),
  ]).toEqual([refusal, refusal, "404 The cart has no such line."])
  const removed = await store.delete(`/store/carts/${other.id}/line-items/${other.items[0].id}`)
  expect(removed.parent).toMatchObject({ items: [], shipping_address: { city: "Swat" } })
})

test("a cart has at most 50 lines, also when they are added at once", async () => {
  const engraved = (n: number) => ({ ...line(variant), metadata: { n } })
  const lines = Array.from({ length: 51 }, (_, n) => engraved(n))
  expect(said(await store.send("POST", "/store/carts", { items: lines }))).toBe(
    "400 items: Must have at most 50 entries.",
  )
  const { id } = await newCart({ items: lines.slice(0, 49) })
  const add = (item) => store.send("POST", `/store/carts/${id}/line-items`, item)

  const answers = await Promise.all([add(engraved(60)), add(engraved(61))])

  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400])
  expect((await add(engraved(0))).body.cart.items).toHaveLength(50)
})

test("a cart has at most 99 of a variant, in whole units", async () => {
  const { id, items } = await newCart({ items: [line(variant, 98)] })
  const write = async (path: string, body) =>
    said(await store.send("POST", `/store/carts/${id}/line-items${path}`, body))
  const tooMany = "400 quantity: A cart can have at most 99 of one variant."

  expect(await write("", line(variant, 2))).toBe(tooMany)
  expect(await write(`/${items[0].id}`, { quantity: 100 })).toBe(
    "400 quantity: Must be a whole number from 0 to 99.",
  )
  expect(await write("", line(variant, 0.5))).toContain("400 quantity: Must be a whole number")
  expect(await write("", line(variant, 1))).toContain("200")
})

test("metadata can't grow past its limit by small writes", async () => {
  const { api } = await newCustomer(store)
  const { id, items } = await newCart({ items: [line(variant)] })
  const { customer } = await api.post("/store/customers/me/addresses", { city: "Swat" })

  for (const [path, more] of [
    [`/store/carts/${id}`],
    [`/store/carts/${id}/line-items/${items[0].id}`, { quantity: 1 }],
    ["/store/customers/me"],
    [`/store/customers/me/addresses/${customer.addresses[0].id}`],
  ]) {
    const write = async (metadata) => said(await api.send("POST", path, { metadata, ...more }))
    expect(await write({ a: "x".repeat(2000) })).toBe(
      "400 metadata: Must be at most 2000 characters as JSON.",
    )
    expect(await write({ a: "x".repeat(1200) })).toContain("200")
    expect(await write({ b: "x".repeat(1200) })).toContain("400 metadata: Must be at most 2000")
  }
})

test("an account has at most 20 addresses", async () => {
  const { api } = await newCustomer(store)
  const add = () => api.send("POST", "/store/customers/me/addresses", { city: "Swat" })

  const answers = await Promise.all(Array.from({ length: 22 }, add))

  expect(answers.filter(({ status }) => status !== 200).map(said)).toEqual(
    Array(2).fill("400 An account can have at most 20 addresses. Delete one first."),
  )
})
