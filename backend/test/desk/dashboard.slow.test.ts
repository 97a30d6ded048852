import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { deskOf, done, said } from "../support/desk"
import { line, readyCart } from "../support/orders"

const admin = await signInAsOwner()
const desk = deskOf(admin)

const inMedusa = async (order) =>
  (
    await admin.get(
      `/admin/orders/${order.id}?fields=*fulfillments,*payment_collections.payments,payment_collections.*`,
    )
  ).order

test("a draft that is made, paid, shipped and refunded in the dashboard shows at the desk", async () => {
  const phone = await desk.stocked(3, 1000, { metadata: { warranty: "6 months" } })
  const { draft_order: order } = await admin.post("/admin/draft-orders", {
    email: "walk-in@example.com",
    region_id: admin.shop.default_region_id,
    sales_channel_id: admin.shop.default_sales_channel_id,
    items: [line(phone, 2)],
  })
  const path = `/admin/orders/${order.id}`
  const row = async () => (await desk.list({ q: `#${order.display_id}` })).orders[0]
  expect(await row()).toMatchObject({ status: "new", source: "medusa", total: 2000 })
  const edited = done(await desk.edit(order, { delivery_charge: 100 }))
  expect(edited).toMatchObject({ total: 2100, items: [{ warranty: "6 months" }] })

  await desk.pay(order, 500)
  expect(said(await admin.send("DELETE", `/admin/draft-orders/${order.id}`))).toMatch(/^400 Money/)
  await admin.post(`/admin/draft-orders/${order.id}/convert-to-order`)
  const asked = (await inMedusa(order)).payment_collections.filter((c) => c.status === "not_paid")
  expect(asked).toMatchObject([{ amount: 1600 }])
  await admin.post(`/admin/payment-collections/${asked[0].id}/mark-as-paid`, { order_id: order.id })
  expect(await row()).toMatchObject({ status: "confirmed", balance: 0 })

  const items = [{ id: edited.items[0].id, quantity: 2 }]
  await admin.post(`/admin/products/${phone.product.id}`, {
    shipping_profile_id: (await admin.get("/admin/shipping-profiles")).shipping_profiles[0].id,
  })
  await admin.post(`${path}/fulfillments`, { items, location_id: admin.shop.default_location_id })
  const [parcel] = (await inMedusa(order)).fulfillments
  const labels = [{ tracking_number: "LE123", tracking_url: "", label_url: "" }]
  await admin.post(`${path}/fulfillments/${parcel.id}/shipments`, { items, labels })
  expect(await desk.read(order)).toMatchObject({ status: "dispatched", tracking_number: "LE123" })
  expect((await desk.list({ q: "le123", status: "dispatched" })).orders[0].id).toBe(order.id)

  await desk.advance(order, "cancelled")
  expect(await phone.level()).toEqual([3, 0])
  const payments = (await inMedusa(order)).payment_collections.flatMap((c) => c.payments)
  const { id } = payments.find(({ amount }) => amount === 1600)
  await admin.post(`/admin/payments/${id}/refund`, { amount: 1600 })
  const read = await desk.read(order)
  expect(read.payments.map(({ amount }) => amount)).toEqual([500, 1600, -1600])
  expect(read.events.map(({ by }) => Boolean(by))).toEqual([false, true, true, true, true])
  for (const view of [read, await row()]) expect(view).toMatchObject({ total: 2100, balance: -500 })
})

test("an edit in the dashboard can't oversell, and the desk waits for it to be finished", async () => {
  const phone = await desk.stocked(2)
  const order = await desk.advance(await desk.place([line(phone)]), "confirmed")
  const path = `/admin/order-edits/${order.id}`
  async function add(...items) {
    await admin.post("/admin/order-edits", { order_id: order.id })
    for (const item of items) await admin.post(`${path}/items`, { items: [item] })
    await admin.post(`${path}/request`)
    return admin.send("POST", `${path}/confirm`)
  }

  expect(said(await add(line(phone), line(phone)))).toMatch(
    /^400 Not enough stock.*2 needed, 1 left/,
  )
  expect(said(await desk.step(order, "dispatched"))).toMatch(/^409 .*unfinished change/)
  await admin.delete(path)
  expect((await add(line(phone))).status).toBe(200)

  const sent = await desk.advance(order, "dispatched")
  expect([sent.total, sent.events.at(-2).kind]).toEqual([2250, "edited"])
  expect(await phone.level()).toEqual([0, 0])
})

test("the dashboard can't confirm, send or exchange units that aren't there", async () => {
  const phone = await desk.stocked(1)
  const [order, late] = [await desk.place([line(phone)]), await desk.place([line(phone)])]
  const [{ id }] = (await desk.advance(order, "confirmed")).items
  const post = async (path, body = {}) => said(await admin.send("POST", `/admin/${path}`, body))
  const items = [{ id, quantity: 1 }]

  expect(await post(`draft-orders/${late.id}/convert-to-order`)).toMatch(/^400 .* is sold out/)
  await admin.setStock(phone, 0)
  const parcel = { items, location_id: admin.shop.default_location_id }
  expect(await post(`orders/${order.id}/fulfillments`, parcel)).toMatch(/^400 .*1 needed, 0 left/)

  await admin.setStock(phone, 2)
  await desk.advance(order, "dispatched", "delivered")
  const { exchange } = await admin.post("/admin/exchanges", { order_id: order.id })
  const path = `exchanges/${exchange.id}`
  await admin.post(`/admin/${path}/inbound/items`, { items })
  await admin.post(`/admin/${path}/outbound/items`, { items: [line(phone), line(phone)] })
  expect(await post(`${path}/request`)).toMatch(/^400 .*2 needed, 1 left/)
  expect(await phone.level()).toEqual([1, 0])
})

test("nor can it replace a faulty unit with more than there are", async () => {
  const phone = await desk.stocked(2)
  const placed = await desk.place([line(phone)])
  const order = await desk.advance(placed, "confirmed", "dispatched", "delivered")
  const { claim } = await admin.post("/admin/claims", { order_id: order.id, type: "replace" })
  const path = `/admin/claims/${claim.id}`
  await admin.post(`${path}/claim-items`, { items: [{ id: order.items[0].id, quantity: 1 }] })
  await admin.post(`${path}/outbound/items`, { items: [line(phone), line(phone)] })

  expect(said(await admin.send("POST", `${path}/request`, {}))).toMatch(/^400 .*2 needed, 1 left/)
  expect(await phone.level()).toEqual([1, 0])
})

test("Medusa's cart sells the last unit once, and its order is worked at the desk", async () => {
  const phone = await desk.stocked(1, 1000, { metadata: { warranty: "1 year" } })
  const forged = { ...line(phone), metadata: { warranty: "For life", position: 0 } }

  await admin.withSettings({ cart_checkout: true }, async () => {
    const carts = [await readyCart(admin.store, [forged]), await readyCart(admin.store, [forged])]
    const answers = await Promise.all(carts.map((complete) => complete()))

    const won = answers.findIndex(({ status }) => status === 200)
    const { order } = answers[won].body
    expect(said(answers[1 - won])).toBe(`400 ${phone.product.title} is sold out.`)
    expect((await carts[won]()).body.order.id).toBe(order.id)
    expect(await desk.read(order)).toMatchObject({
      status: "confirmed",
      source: "medusa",
      customer: { name: "Cart Shopper" },
      items: [{ warranty: "1 year" }],
    })
    await desk.advance(order, "dispatched", "delivered")
    expect(await desk.page(done(await desk.pay(order, 1250)))).toMatchObject({ balance: 0 })
    expect((await inMedusa(order)).payment_status).toBe("captured")
  })
  expect(await phone.level()).toEqual([0, 0])
})

test.each([
  ["marked sold out", { metadata: { sold_out: true } }, [1], /is sold out/],
  ["unpublished", { status: "draft" }, [1], /is not published/],
  ["short over two lines", {}, [2, 2], /4 asked for, 3 left/],
])("Medusa's cart refuses what is %s", async (_, change, quantities, cause) => {
  const phone = await desk.stocked(3)
  const items = quantities.map((quantity, n) => ({ ...line(phone, quantity), metadata: { n } }))

  await admin.withSettings({ cart_checkout: true }, async () => {
    const complete = await readyCart(admin.store, items)
    await admin.post(`/admin/products/${phone.product.id}`, change)

    expect(await complete()).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(cause) },
    })
  })
  expect(await phone.level()).toEqual([3, 0])
})
