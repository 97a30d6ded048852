import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { deskOf, done, said } from "../support/desk"
import { line } from "../support/orders"

const admin = await signInAsOwner()
const desk = deskOf(admin)

test("all of a confirmed order's terms can be changed at once, and its stock follows", async () => {
  const [phone, cover, cable] = [
    await desk.stocked(2),
    await desk.stocked(1),
    await desk.stocked(5),
  ]
  const placed = await desk.place([line(phone), line(cover)], { customer: { note: "Call first" } })
  const order = await desk.advance(placed, "confirmed")
  const terms = {
    revision: order.revision,
    items: [{ id: order.items[0].id, quantity: 2, unit_price: 900 }, line(cable, 3)],
    discount: 500,
    discount_label: "Old phone",
    delivery_charge: 400,
    customer: { name: "بلال", phone: "0300 1234567" },
  }

  const edited = done(await desk.edit(order, terms))

  expect(edited).toMatchObject({ subtotal: 4800, discount: 500, delivery_charge: 400, total: 4700 })
  expect(edited.customer).toEqual({ name: "بلال", phone: "+923001234567" })
  expect(edited.events.at(-1).text.split("\n")).toEqual([
    `Removed ${cover.product.title}`,
    `${phone.product.title}: 1 × Rs. 1,000 → 2 × Rs. 900`,
    `Added ${cable.product.title}: 3 × Rs. 1,000`,
    "Discount: Rs. 0 → Rs. 500 (Old phone)",
    "Delivery: Rs. 250 → Rs. 400",
    "Changed the customer's name, phone, note",
  ])
  const levels = () => Promise.all([phone, cover, cable].map(({ level }) => level()))
  expect((await levels()).flat()).toEqual([2, 2, 1, 0, 5, 3])
  expect((await admin.get(`/admin/orders/${order.id}`)).order.total).toBe(4700)

  // Sent twice, refused as stale, short of stock or absurd: none of them changes anything.
  const refusal = async (more) => said(await desk.edit(order, more))
  expect(done(await desk.edit(order, terms))).toEqual(edited)
  expect(await refusal({ ...terms, discount: 1 })).toMatch(/^409 Somebody changed this order/)
  expect(await refusal({ items: [line(phone, 3)] })).toMatch(/^409 .* is sold out/)
  expect(await refusal({ discount: 4801 })).toMatch(/^400 .*more than the Rs. 4,800/)
  expect(await refusal({ items: [line(cover), line(cover)] })).toMatch(/^400 .*on two lines/)
  expect(await refusal({ items: [] })).toMatch(/^400 .*at least one line/)
  expect(await desk.read(order)).toEqual(edited)

  expect(done(await desk.edit(order, { pickup: true }))).toMatchObject({
    total: 4300,
    pickup: true,
  })
  await admin.withSettings({ desk: { replies: { dispatched: "روانہ" } } }, async () => {
    expect((await desk.advance(order, "dispatched")).reply).toContain("is ready for pickup")
  })
  const [row] = (await desk.list({ q: `#${order.number}` })).orders
  expect(row).toMatchObject({ id: order.id, status: "dispatched", pickup: true })
  await admin.withSettings({ desk: { replies: { ready: "{name}، آ کر لے جائیں" } } }, async () => {
    expect((await desk.read(order)).reply).toBe(`بلال، آ کر لے جائیں\n${order.url}`)
  })
  expect((await levels()).flat()).toEqual([0, 0, 1, 0, 2, 0])
})

test("an order keeps its names, prices and warranty after its product is changed or deleted", async () => {
  const phone = await desk.stocked(5, 80_000, {
    options: { RAM: "8GB", Storage: "256GB", Color: "Black" },
    metadata: { warranty: "1 year" },
  })
  const path = `/admin/products/${phone.product.id}`
  const [sent, waiting] = [await desk.place([line(phone)]), await desk.place([line(phone)])]
  const { items } = await desk.page(sent)
  expect(items).toMatchObject([{ title: phone.product.title, color: "Black", warranty: "1 year" }])

  await admin.post(path, { title: "Renamed" })
  await admin.post(`${path}/variants/${phone.id}`, { metadata: { warranty: "None" } })
  await admin.setPrice(phone.product, phone, 85_000)
  const dispatched = await desk.advance(sent, "confirmed", "dispatched")
  expect(dispatched.items).toMatchObject([{ ...items[0], changed_price: 85_000 }])

  await admin.delete(path)
  await desk.advance(sent, "delivered")
  expect(await desk.page(sent)).toMatchObject({
    items: [{ ...items[0], warranty_until: expect.any(String) }],
    total: 80_250,
  })
  expect(said(await desk.step(waiting, "confirmed"))).toBe(
    `409 ${phone.product.title} is no longer in the shop. Take it off the order.`,
  )
  const back = { line_id: dispatched.items[0].id, quantity: 1, restock: true, refund: 0 }
  expect(done(await desk.takeBack(sent, back)).total).toBe(250)
})

test("an order that came by phone is entered at the agreed price, and an advance can be paid back", async () => {
  const phone = await desk.stocked(1)
  const items = [{ ...line(phone), unit_price: 950 }]

  const order = done(await desk.enter({ items, customer: { name: "Hamza" } }))

  expect(order).toMatchObject({
    status: "new",
    source: "phone",
    total: 1200,
    customer: { name: "Hamza" },
    items: [{ unit_price: 950, changed_price: null }],
    events: [{ kind: "new", by: expect.any(String) }],
  })
  expect(await phone.level()).toEqual([1, 0])
  done(await desk.pay(order, 500))
  expect(done(await desk.refund(order, 120))).toMatchObject({ paid: 380, balance: 820 })
})

test("an order that holds no stock takes it at dispatch, or is refused", async () => {
  const phone = await desk.stocked(2)
  const [first, second] = [await desk.place([line(phone)]), await desk.place([line(phone)])]
  for (const order of [first, second]) await desk.advance(order, "confirmed")
  const { reservations } = await admin.get(`/admin/reservations?inventory_item_id=${phone.item}`)
  for (const { id } of reservations) await admin.delete(`/admin/reservations/${id}`)
  await admin.setStock(phone, 1)

  await desk.advance(first, "dispatched")

  expect(said(await desk.step(second, "dispatched"))).toMatch(/^409 Not enough stock.*0 left/)
  expect(await phone.level()).toEqual([0, 0])
})
