import { randomUUID } from "node:crypto"
import { expect, test } from "vitest"
import { refundDue } from "#contract/order"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"
import { DESK, deskOf, done, newPhone, said } from "../support/desk"
import { line, tokenOf } from "../support/orders"

const admin = await signInAsOwner()
const desk = deskOf(admin)
const [phone] = (await admin.createProduct()).variants
const sql = (text: string) => inDatabase(process.env.TEST_SHOP_FOLDER!, text)

const deliver = async (units: number) =>
  desk.advance(await desk.place([line(phone, units)]), "confirmed", "dispatched", "delivered")
const returnOne = async (order, refund: number) =>
  done(
    await desk.takeBack(order, { line_id: order.items[0].id, quantity: 1, restock: true, refund }),
  )

test("a courier's remittance is recorded after the goods came back, and is then owed", async () => {
  const order = await deliver(1)
  await returnOne(order, 0)

  expect(said(await desk.pay(order, 1251))).toMatch(/^409 .*Rs. 1,250 that this order can still/)
  expect(done(await desk.pay(order, 1250))).toMatchObject({ total: 250, balance: -1000 })
  expect(said(await desk.pay(order, 1))).toBe("409 Nothing is due on this order.")
})

test("an advance that arrives after cancelling is recorded, and paid back", async () => {
  const order = await desk.advance(await desk.place([line(phone)]), "cancelled")

  expect(done(await desk.pay(order, 300))).toMatchObject({ status: "cancelled", balance: -300 })
  expect(done(await desk.refund(order, 300))).toMatchObject({ total: 1250, balance: 0 })
})

test("an order that holds an advance is not cancelled by one sent in its place", async () => {
  const first = await desk.place([line(phone)])
  done(await desk.pay(first, 300))

  await desk.place([line(phone, 2)], { replaces: tokenOf(first) })

  expect(await desk.read(first)).toMatchObject({ status: "new", balance: 950 })
})

test("a return after a generous refund leaves a total of nothing, in Medusa too", async () => {
  const order = await deliver(2)
  done(await desk.pay(order, 2250))
  await returnOne(order, 1500)

  const last = await returnOne(order, 750)

  expect(last).toMatchObject({ discount: 250, returns: 2000, total: 0, paid: 0, balance: 0 })
  const { summary } = (await admin.get(`/admin/orders/${order.id}`)).order
  expect(summary).toMatchObject({ current_order_total: 0, pending_difference: 0 })
})

const inMedusa = async (order) => (await admin.get(`/admin/orders/${order.id}`)).order
const rowOf = async (order) => (await desk.list({ q: `#${order.number}` })).orders[0]
const today = async () => (await desk.summary()).received.today

test("a refund out of goodwill is nobody's debt, and is undone with its discount", async () => {
  const order = await deliver(1)
  done(await desk.pay(order, 1250))

  const after = done(await desk.refund(order, 200, { goodwill: true, reason: "Late" }))

  expect(after).toMatchObject({ discount: 200, total: 1050, paid: 1050, balance: 0 })
  expect(after.adjustments).toMatchObject([{ kind: "discount", amount: 200, reason: "Late" }])
  expect(after.reply).not.toContain("To pay")
  expect(await desk.page(order)).toMatchObject({ balance: 0, refunded: 200, return_times: [] })
  const undone = done(await desk.undo(order, { entry: after.payments[1].id }))
  expect(undone).toMatchObject({ total: 1250, paid: 1250, refunded: 0, adjustments: [] })
  expect(await inMedusa(order)).toMatchObject({
    payment_status: "captured",
    summary: { current_order_total: 1250, refunded_total: 0, pending_difference: 0 },
  })
})

test("the shopper's page has a return's time and its refund, until the return is undone", async () => {
  const order = await deliver(2)
  done(await desk.pay(order, 500))
  done(await desk.pay(order, 1750))

  const { events } = await returnOne(order, 1000)

  const { at, id } = events.find(({ kind }) => kind === "returned")
  const page = await desk.page(order)
  expect(page).toMatchObject({ paid: 1250, refunded: 1000 })
  expect(page.transfers.map(({ amount }) => amount)).toEqual([500, 1750, -1000])
  expect(page.transfers.map(({ method }) => method)).toEqual(
    (await desk.read(order)).payments.map(({ method }) => method),
  )
  expect(Date.parse(page.return_times[0])).toBeGreaterThan(Date.parse(page.history.at(-1).at))
  expect(Date.parse(page.return_times[0])).toBeLessThanOrEqual(Date.parse(at))
  done(await desk.undo(order, { entry: id }))
  expect(await desk.page(order)).toMatchObject({
    paid: 2250,
    refunded: 0,
    return_times: [],
    transfers: [{}, {}],
  })
})

test("the shopper's page tells two refunds apart, however close they are", async () => {
  const order = await deliver(1)
  done(await desk.pay(order, 1250))

  const refunds = [100, 100].map((amount) => desk.refund(order, amount, { goodwill: true }))
  for (const refund of await Promise.all(refunds)) done(refund)

  expect((await desk.page(order)).transfers.map(({ amount }) => amount)).toEqual([1250, -100, -100])
})

test("a kept part of an advance, and a deduction on a return, leave nothing owed", async () => {
  const [cancelled, returned] = [await desk.place([line(phone)]), await deliver(1)]
  done(await desk.pay(cancelled, 500))
  await desk.advance(cancelled, "cancelled")
  done(await desk.pay(returned, 1250))
  const back = { line_id: returned.items[0].id, quantity: 1, refund: 900 }

  expect(said(await desk.refund(cancelled, 300, { keep: 201 }))).toMatch(
    /^409 .*Rs. 500 that is owed/,
  )
  expect(said(await desk.takeBack(returned, { ...back, keep: 101 }))).toMatch(/^409 .*Rs. 1,000/)
  const kept = done(await desk.refund(cancelled, 300, { keep: 200 }))
  const deducted = done(await desk.takeBack(returned, { ...back, keep: 100 }))

  expect(kept).toMatchObject({ fees: 200, total: 1450, written_off: 1250, paid: 200, balance: 0 })
  expect(deducted).toMatchObject({ fees: 100, total: 350, paid: 350, balance: 0 })
  expect((await inMedusa(cancelled)).summary.pending_difference).toBe(0)
  expect(said(await desk.adjust(cancelled, "discount", 201))).toMatch(/^409 .*the Rs. 200 that/)
  expect(said(await desk.undo(cancelled, { step: "cancelled" }))).toMatch(/^409 .*has kept money/)
  expect(done(await desk.adjust(cancelled, "discount", 50)).balance).toBe(-50)
})

test("a return whose share of a discount is no whole rupee leaves every figure whole, and agreed", async () => {
  const [dear, cover] = await admin.createProducts([{ price: 100_000 }, { price: 1500 }])
  const items = [line(dear.variants[0], 2), line(cover.variants[0])]
  const order = done(await desk.enter({ items, discount: 5000, counter: { method: "cash" } }))
  const refund = refundDue(order, order.items[0], 1)

  const after = await returnOne(order, refund)

  expect(refund).toBe(97_518)
  for (const view of [after, await rowOf(order), await desk.page(order)]) {
    expect(view).toMatchObject({ total: 98_982, balance: 0 })
  }
  expect((await inMedusa(order)).summary.current_order_total).toBe(98_982)
  expect(refundDue(after, after.items[0], 1)).toBe(97_519)
})

test("a mistaken payment leaves the order and its own day, and the history says who and why", async () => {
  const order = await desk.place([line(phone)])
  const before = await today()
  const [{ id }] = done(await desk.pay(order, 700, { reference: "TID 9" })).payments
  await sql(`update order_transaction set created_at = now() - interval '2 days'
    where order_id = '${order.id}'`)
  const [, refund] = done(await desk.refund(order, 100)).payments
  await desk.advance(order, "confirmed", "dispatched")

  expect(said(await desk.undo(order, { entry: id }))).toMatch(/^409 A refund was made/)
  done(await desk.undo(order, { entry: refund.id }))
  const after = done(await desk.undo(order, { entry: id, reason: "Another order's" }))

  expect(after).toMatchObject({ paid: 0, balance: 1250, payments: [] })
  expect(after.events.at(-1)).toMatchObject({
    kind: "undone",
    text: "A payment of Rs. 700 (Cash, TID 9)\nAnother order's",
    by: expect.any(String),
  })
  expect(await today()).toBe(before)
  expect(await inMedusa(order)).toMatchObject({
    payment_status: "not_paid",
    summary: { transaction_total: 0, pending_difference: 1250 },
  })
  expect(said(await desk.undo(order, { entry: id }))).toMatch(/^409 .*no such entry/)
})

test("cancelling in the dashboard leaves an advance owed, and an undone dispatch is no refusal", async () => {
  const customer = { phone: newPhone() }
  const [order, next] = await Promise.all([1, 2].map(() => desk.place([line(phone)], { customer })))
  done(await desk.pay(order, 300))
  await desk.advance(order, "confirmed", "dispatched")
  const [path, before] = [`/admin/orders/${order.id}`, await today()]
  const [parcel] = (await admin.get(`${path}?fields=fulfillments.id`)).order.fulfillments

  expect(said(await admin.send("POST", `${path}/cancel`))).toMatch(/^400 This order is dispatched/)
  await admin.post(`${path}/fulfillments/${parcel.id}/cancel`, {})
  expect((await admin.post(`${path}/cancel`)).order).toMatchObject({ status: "canceled" })

  const cancelled = await desk.read(order)
  expect(cancelled).toMatchObject({ balance: -300, payments: [{ amount: 300 }] })
  expect(cancelled.history.map(({ status }) => status)).not.toContain("dispatched")
  expect((await desk.read(next)).record).toMatchObject({ refused: 0, cancelled: 1 })
  expect(await today()).toBe(before)
})

test("a write that was asked after, and had not arrived, never does", async () => {
  const order = await desk.place([line(phone)])
  const [stored, late] = [randomUUID(), randomUUID()]
  const ask = async (key) => (await admin.post(`${DESK}/attempts/${key}`)).order
  done(await desk.pay(order, 100, { key: stored }))

  expect(await ask(stored.toUpperCase())).toMatchObject({ id: order.id, paid: 100 })
  expect([await ask(late), await ask(late)]).toEqual([null, null])

  expect(said(await desk.pay(order, 200, { key: late }))).toMatch(/^409 .*was given up/)
  expect(said(await desk.enter({ key: late, items: [line(phone)] }))).toMatch(/^409 .*was given up/)
  expect(done(await desk.pay(order, 100, { key: stored })).paid).toBe(100)
})

test("an edit keeps the adjustments, and can't take the total below nothing", async () => {
  const order = await desk.place([line(phone, 3)])
  done(await desk.adjust(order, "fee", 40))
  done(await desk.adjust(order, "discount", 2000))

  expect(said(await desk.edit(order, { discount: 0 }))).toMatch(/^400 Rs. 2,000 of the discount/)
  expect(said(await desk.edit(order, { items: [line(phone, 1)] }))).toMatch(/^400 The discount/)
  const edited = done(await desk.edit(order, { items: [line(phone, 4)], discount: 2100 }))

  expect(edited).toMatchObject({ subtotal: 4000, discount: 2100, fees: 40, total: 2190 })
})
