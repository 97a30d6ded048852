import { expect, test } from "vitest"
import { newMember } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { deskOf, done, historyOf, newImei, said } from "../support/desk"
import { line } from "../support/orders"
import { productForms, variantForm, withVariant } from "../support/product-forms"

const admin = await signInAsOwner()
const desk = deskOf(admin)
const forms = productForms(admin)

test("every way of changing a count leaves a movement with its reason, order and author", async () => {
  const assistant = await newMember(admin, "assistant")
  const phone = await desk.stocked(5)
  const product = await forms.read(phone.product)

  await assistant.api.post(`/admin/catalog/${product.id}`, {
    ...product,
    ...withVariant(product, 0, { stock: 9 }),
  })
  const order = await forms.confirmOrder(phone, 2)
  await forms.dispatch(order)
  const { items } = await desk.advance(order, "delivered")
  const { id } = (await admin.post("/admin/returns", { order_id: order.id })).return
  const one = { items: [{ id: items[0].id, quantity: 1 }] }
  await admin.post(`/admin/returns/${id}`, { location_id: admin.shop.default_location_id })
  await admin.post(`/admin/returns/${id}/request-items`, one)
  await admin.post(`/admin/returns/${id}/request`, {})
  await admin.post(`/admin/returns/${id}/receive`, {})
  await admin.post(`/admin/returns/${id}/receive-items`, one)
  await admin.post(`/admin/returns/${id}/receive/confirm`, {})
  const changes = [{ variant_id: phone.id, stock: { from: 8, to: 3 } }]
  await admin.post("/admin/price-sheets/prices", { changes })

  const { movements, count } = await admin.get(`/admin/stock-movements?variant_id=${phone.id}`)
  const by = movements[0].by
  expect(by).toEqual(expect.any(String))
  expect(movements).toMatchObject([
    { change: -5, reason: "sheet" },
    { change: 1, reason: "return", order_id: order.id, by },
    { change: -2, reason: "sale", order_id: order.id, order_number: order.number, by },
    { change: 4, reason: "count", by: assistant.email },
    { change: 5, reason: "count", by },
  ])
  expect([count, await phone.level()]).toEqual([5, [3, 0]])
  expect(said(await admin.send("GET", "/admin/stock-movements?variant_id=variant_x"))).toMatch(
    /^404/,
  )
})

test("each step can be undone, back to a new order, and stock follows", async () => {
  const phone = await desk.stocked(3)
  const order = await desk.advance(await desk.place([line(phone, 2)]), "confirmed")
  const imeis = [newImei()]
  const parcel = { imeis: { [order.items[0].id]: imeis } }
  async function undo(step) {
    const { status, items } = done(await desk.undo(order, { step }))
    expect((await desk.list({ q: `#${order.number}`, status })).count).toBe(1)
    return [status, items[0].imeis, await phone.level()]
  }
  done(await desk.step(order, "dispatched", parcel))
  await desk.advance(order, "delivered")

  expect(said(await desk.undo(order, { step: "dispatched" }))).toMatch(/^409 .* is delivered now/)
  expect(await undo("delivered")).toEqual(["dispatched", imeis, [1, 0]])
  await desk.advance(order, "cancelled")
  expect(await undo("cancelled")).toEqual(["dispatched", imeis, [1, 0]])
  expect(await undo("dispatched")).toEqual(["confirmed", [], [3, 2]])
  expect(await undo("confirmed")).toEqual(["new", [], [3, 0]])

  await desk.advance(order, "confirmed")
  done(await desk.step(order, "dispatched", parcel))
  expect(await desk.advance(order, "delivered")).toMatchObject({ total: 2250, balance: 2250 })
  expect((await phone.history()).join()).toBe(
    "3 count,-2 sale,2 cancellation,-2 sale,2 undo,-2 sale",
  )
})

test("a second location can hold no stock, by any route", async () => {
  const phone = await desk.stocked(2)
  const order = await desk.advance(await desk.place([line(phone)]), "confirmed")
  const { stock_location } = await admin.post("/admin/stock-locations", { name: "Store room" })
  const location_id = stock_location.id
  const level = { inventory_item_id: phone.item, location_id, stocked_quantity: 5 }

  for (const [path, body] of [
    [`inventory-items/${phone.item}/location-levels`, { location_id, stocked_quantity: 5 }],
    ["inventory-items/location-levels/batch", { create: [level] }],
    ["reservations", { inventory_item_id: phone.item, location_id, quantity: 1 }],
    [
      `orders/${order.id}/fulfillments`,
      { location_id, items: [{ id: order.items[0].id, quantity: 1 }] },
    ],
    [
      `stock-locations/${location_id}/sales-channels`,
      { add: [admin.shop.default_sales_channel_id] },
    ],
  ]) {
    expect(said(await admin.send("POST", `/admin/${path}`, body))).toMatch(
      /^400 .*keeps all its stock at its default location/,
    )
  }
  expect(await phone.level()).toEqual([2, 1])
  await admin.delete(`/admin/stock-locations/${location_id}`)
})

test("a new variant of a counted product is counted too, and of another is not", async () => {
  const options = (Storage: string) => ({ options: { Storage } })
  async function stockOfAdded(stock) {
    const product = await forms.create({}, [{ stock, ...options("128GB") }])
    const variants = [...product.variants, variantForm(options("256GB"))]
    await forms.save(product, { variants })
    // A second tap.
    return forms.save(product, { variants })
  }

  const [counted, uncounted] = [await stockOfAdded(4), await stockOfAdded(null)]

  expect([counted, uncounted].map(({ variants }) => variants[1].stock)).toEqual([0, null])
  expect(await historyOf(admin, counted.variants[1].id)).toEqual([])
  const unlimited = { title: "512GB", prices: [], manage_inventory: false }
  expect(
    said(await admin.send("POST", `/admin/products/${counted.id}/variants`, unlimited)),
  ).toMatch(/^400 This product's stock is counted/)
})
