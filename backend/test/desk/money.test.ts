import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { deskOf, done, said } from "../support/desk"
import { line, tokenOf } from "../support/orders"

const admin = await signInAsOwner()
const desk = deskOf(admin)
const [phone] = (await admin.createProduct()).variants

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
