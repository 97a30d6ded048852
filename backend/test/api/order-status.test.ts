import { randomUUID } from "node:crypto"
import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { checkout, line, tokenOf } from "../support/orders"

const admin = await signInAsOwner()
const { store } = admin

const products = await admin.createProducts([{ price: 45_000 }, { price: 224_999 }])
const [cheap, dear] = products.map(({ variants }) => variants[0])

const pageOf = async (order) => (await store.get(`/store/chat-orders/${tokenOf(order)}`)).order

test("an order sent again cancels the earlier one only while that is new", async () => {
  const place = async (more?) => (await checkout(store, [line(cheap)], more)).body.order
  const first = await place()

  const second = await place({ replaces: tokenOf(first) })
  await admin.post(`/admin/draft-orders/${second.id}/convert-to-order`)
  await place({ replaces: tokenOf(second) })

  expect((await pageOf(first)).history.map(({ status }) => status)).toEqual(["new", "cancelled"])
  expect((await pageOf(second)).status).toBe("confirmed")
})

test("a replaced order can't be confirmed, nor take its replacement with it", async () => {
  const key = randomUUID()
  const first = (await checkout(store, [line(cheap)], { key })).body.order
  const second = (await checkout(store, [line(dear)], { replaces: tokenOf(first) })).body.order

  await checkout(store, [line(cheap)], { key, replaces: tokenOf(second) })
  const { body } = await admin.send("POST", `/admin/draft-orders/${first.id}/convert-to-order`)

  expect(body.message).toContain("This order was cancelled")
  expect([(await pageOf(first)).status, (await pageOf(second)).status]).toEqual([
    "cancelled",
    "new",
  ])
})

test("an order confirmed twice at once reserves its stock once", async () => {
  const product = await admin.createProduct({ variants: [{ price: 700, stock: 5 }] })
  const { order } = (await checkout(store, [line(product.variants[0])])).body
  const confirm = () => admin.send("POST", `/admin/draft-orders/${order.id}/convert-to-order`)

  const answers = await Promise.all([confirm(), confirm()])

  const item = await admin.inventoryItemOf(product.variants[0].id)
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400])
  expect((await admin.get(`/admin/reservations?inventory_item_id=${item}`)).count).toBe(1)
})

test("a refused checkout leaves the order that it would replace", async () => {
  const { order } = (await checkout(store, [line(cheap)])).body

  const answer = await checkout(store, [line(dear)], {
    replaces: tokenOf(order),
    expected_total: 1,
  })

  expect(answer.status).toBe(409)
  expect((await pageOf(order)).status).toBe("new")
})

test("a new order holds no stock, and its link follows what staff do in Medusa", async () => {
  const product = await admin.createProduct({ variants: [{ price: 700, stock: 1 }] })
  const items = [line(product.variants[0])]
  const problem = async () =>
    (await store.post("/store/chat-checkout/quote", { items })).quote.items[0].problem
  const { order } = (await checkout(store, items)).body
  expect(await problem()).toBeUndefined()

  await admin.post(`/admin/draft-orders/${order.id}/convert-to-order`)
  expect(await problem()).toBe("sold_out")

  const path = `/admin/orders/${order.id}`
  const [{ id }] = (await admin.get(path)).order.items
  await admin.post(`${path}/fulfillments`, {
    items: [{ id, quantity: 1 }],
    location_id: admin.shop.default_location_id,
  })
  expect((await pageOf(order)).status).toBe("dispatched")

  const [parcel] = (await admin.get(`${path}?fields=*fulfillments`)).order.fulfillments
  await admin.post(`${path}/fulfillments/${parcel.id}/mark-as-delivered`)
  const { status, history, total } = await pageOf(order)
  expect([status, total]).toEqual(["delivered", 950])
  expect(history.map((step) => step.status)).toEqual([
    "new",
    "confirmed",
    "dispatched",
    "delivered",
  ])
})
