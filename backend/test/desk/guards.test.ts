import { expect, test } from "vitest"
import { newCustomer } from "../support/accounts"
import { signInAsOwner, unique } from "../support/admin"
import { eventually } from "../support/api"
import { deskOf, done, said } from "../support/desk"
import { checkout, line } from "../support/orders"

const admin = await signInAsOwner()
const desk = deskOf(admin)

test("a customer can ask to return a delivered order, owes nothing more for it, and can't receive or price it", async () => {
  const { api } = await newCustomer(admin.store)
  const phone = await desk.stocked(2)
  const order = await desk.advance(
    done(await checkout(api, [line(phone, 2)])),
    "confirmed",
    "dispatched",
  )
  const { shipping_options } = await admin.get("/admin/shipping-options?order=created_at")
  const [option_id, id] = [shipping_options[0].id, order.items[0].id]
  const plain = { order_id: order.id, items: [{ id, quantity: 1 }], return_shipping: { option_id } }
  const ask = (more = {}) => api.send("POST", "/store/returns", { ...plain, ...more })

  expect(said(await ask())).toBe("400 Only a delivered order can be returned.")
  await desk.advance(order, "delivered")
  expect(said(await ask({ receive_now: true }))).toMatch(/^400 Only the shop can mark/)
  expect(said(await ask({ return_shipping: { option_id, price: 0 } }))).toMatch(
    /^400 The shop sets/,
  )
  expect(said(await ask({ items: [] }))).toBe("400 Name at least one item to return.")
  expect(said(await ask({ items: [{ id, quantity: 1.5 }] }))).toMatch(
    /^400 items\[0].quantity: Must be a whole number/,
  )
  expect((await desk.read(order)).total).toBe(2250)

  expect(await ask()).toMatchObject({ status: 200, body: { return: { order_id: order.id } } })
  const read = await desk.read(order)
  expect(read).toMatchObject({
    status: "delivered",
    returns: 0,
    total: 2250,
    delivery_charge: 250,
    items: [{ returned: 0 }],
  })
  expect(read.events.at(-1).kind).toBe("delivered")
  expect(await phone.level()).toEqual([0, 0])
})

test("the dashboard completes an order only when all of it was sent", async () => {
  const phone = await desk.stocked(1)
  const order = await desk.place([line(phone)])
  const complete = () => admin.send("POST", `/admin/orders/${order.id}/complete`, {})

  expect(said(await complete())).toBe("400 This order is new. Confirm it first.")
  await desk.advance(order, "confirmed")
  expect(said(await complete())).toMatch(/^400 .* has not been sent yet/)
  await desk.advance(order, "dispatched")
  expect((await complete()).status).toBe(200)
  expect([(await desk.read(order)).status, await phone.level()]).toEqual(["delivered", [0, 0]])
})

test("only a new order can be deleted", async () => {
  const items = [line(await desk.stocked(1))]
  const remove = ({ id }) => admin.send("DELETE", `/admin/draft-orders/${id}`)

  for (const status of ["cancelled", "confirmed"]) {
    const fresh = await desk.place(items)
    const order = await desk.place(items)
    expect(said(await remove(await desk.advance(order, status)))).toBe(
      `400 Only a new order can be deleted, and this one is ${status}.`,
    )
    expect((await remove(fresh)).status).toBe(200)
  }
})

test("a product's lock outlasts a caller who hangs up, and is then let go", async () => {
  const product = await admin.createProduct()
  const path = `/admin/products/${product.id}`
  const prices = [{ currency_code: "pkr", amount: 777 }]
  const edit = { title: unique("Renamed"), variants: [{ id: product.variants[0].id, prices }] }
  const hangUp = new AbortController()

  const first = admin.send("POST", path, edit, hangUp.signal).catch(() => undefined)
  // Medusa writes the title first, and the prices last.
  await eventually("the edit began", async () => {
    return (await admin.get(`${path}?fields=title`)).product.title === edit.title
  })
  hangUp.abort()
  await first

  const next = await admin.post(path, { subtitle: "Next" })
  expect(next.product.variants[0].prices).toMatchObject(prices)
})
