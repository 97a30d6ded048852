import { expect, test } from "vitest"
import { newMember } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { deskOf, done, newImei, newPhone, said } from "../support/desk"
import { line } from "../support/orders"

const admin = await signInAsOwner()
const desk = deskOf(admin)

test("an order goes from new to delivered and paid, and its page, stock and record follow", async () => {
  const assistant = await newMember(admin, "assistant")
  const other = deskOf(admin, assistant.api)
  const phone = await desk.stocked(3, 50_000)
  const customer = { name: "Ayesha", phone: newPhone(), address: "House 12, G-9" }
  const order = await desk.place([line(phone, 2)], { customer })
  const imei = newImei()
  const before = await desk.summary()

  await admin.withSettings({ desk: { payment_instructions: "JazzCash 0300" } }, async () => {
    done(await desk.pay(order, 5000, { method: "jazzcash", reference: "TID 77" }))
    expect(await desk.page(order)).toMatchObject({
      status: "new",
      paid: 5000,
      balance: 95_250,
      payment_instructions: "JazzCash 0300",
    })
  })
  expect(await phone.level()).toEqual([3, 0])

  const [{ id }] = (await other.advance(order, "confirmed")).items
  expect(await phone.level()).toEqual([3, 2])

  const parcel = { courier: "TCS", tracking_number: "۷۷۱۲", imeis: { [id]: [`IMEI 1: ${imei}`] } }
  const { reply } = done(await desk.step(order, "dispatched", parcel))
  expect(reply).toContain(`track/7712\nTo pay: Rs. 95,250\n${order.url}`)
  expect(await phone.level()).toEqual([1, 0])

  done(await other.note(order, { text: "Asked to call first" }))
  await other.advance(order, "delivered")
  expect((await desk.summary()).unpaid).toEqual({
    count: before.unpaid.count + 1,
    amount: before.unpaid.amount + 95_250,
  })
  expect((await desk.list({ unpaid: true, q: imei })).orders).toMatchObject([{ id: order.id }])

  const paid = done(await desk.pay(order, 95_250, { method: "courier" }))
  expect(paid.payments).toMatchObject([
    { amount: 5000, method: "jazzcash", reference: "TID 77", by: expect.any(String) },
    { amount: 95_250, method: "courier", reference: null },
  ])
  expect(paid.events.map(({ kind, by }) => [kind, by])).toEqual([
    ["new", null],
    ["confirmed", assistant.email],
    ["dispatched", paid.payments[0].by],
    ["note", assistant.email],
    ["delivered", assistant.email],
  ])
  const page = await desk.page(order)
  expect(page).toMatchObject({ status: "delivered", balance: 0, courier: "TCS" })
  expect(page.items[0].imeis).toEqual([imei])
  expect(JSON.stringify(page)).not.toMatch(/Ayesha|House 12|\+92300|call first|TID/)
  expect((await desk.summary()).unpaid).toEqual(before.unpaid)
  expect((await admin.get(`/admin/orders/${order.id}`)).order).toMatchObject({
    status: "completed",
    payment_status: "captured",
    fulfillment_status: "delivered",
    summary: { paid_total: 100_250, pending_difference: 0 },
  })
})

test("a step out of order is a 409 that names the way on, and a bad parcel is refused", async () => {
  const phone = await desk.stocked(2)
  const order = await desk.place([line(phone)])
  const refusal = async (status, more?) => said(await desk.step(order, status, more))

  expect(await refusal("delivered")).toBe("409 This order is new. Confirm it first.")
  const [{ id }] = (await desk.advance(order, "confirmed")).items
  const imei = newImei()
  const withImeis = (...numbers) => refusal("dispatched", { imeis: { [id]: numbers } })
  expect(await refusal("new")).toMatch(/^409 This order is confirmed/)
  expect(await refusal("dispatched", { courier: "TCS" })).toMatch(/^409 .*phone number and address/)
  expect(await withImeis("352099001761482")).toMatch(/^400 .*That is not an IMEI/)
  expect(await withImeis(imei, imei)).toMatch(/^400 .*is there twice/)
  expect(await withImeis(imei, newImei(), newImei())).toMatch(/^400 .*at most 2 IMEIs/)

  await desk.advance(order, "dispatched", "dispatched")
  expect(await withImeis(imei)).toMatch(/^409 .*already dispatched, with other details/)
  expect(said(await desk.edit(order, { discount: 1 }))).toMatch(/^409 This order is dispatched/)
  await desk.advance(order, "delivered")
  expect(await refusal("cancelled")).toMatch(/^409 .*Record a return/)
  expect(said(await desk.pay(order, 1251))).toBe("409 That is more than the Rs. 1,250 that is due.")
  expect(said(await desk.step({ id: "order_none" }, "confirmed"))).toBe("404 No order has this id.")
  expect(await phone.level()).toEqual([1, 0])
})

test("a parcel that came back is in stock again, its advance is owed, and the number's record says so", async () => {
  const phone = await desk.stocked(1)
  const customer = { phone: newPhone() }
  const order = await desk.place([line(phone)], { customer })
  const next = await desk.place([line(phone)], { customer })
  await desk.pay(order, 300)
  await desk.advance(order, "confirmed", "dispatched")

  const cancelled = done(await desk.step(order, "cancelled", { reason: "Refused at the door" }))

  expect(cancelled).toMatchObject({ status: "cancelled", total: 1250, paid: 300, balance: -300 })
  expect(cancelled.events.at(-1)).toMatchObject({ kind: "cancelled", text: "Refused at the door" })
  expect(await phone.level()).toEqual([1, 0])
  expect((await desk.read(next)).record).toEqual({
    delivered: 0,
    refused: 1,
    cancelled: 0,
    open: 0,
  })
  expect((await admin.get(`/admin/orders/${order.id}`)).order.summary.pending_difference).toBe(-300)
  expect(said(await desk.refund(order, 301))).toMatch(/^409 .*the Rs. 300 that was paid/)
  expect(done(await desk.refund(order, 300))).toMatchObject({ paid: 0, balance: 0 })
})

test("a sale at the counter is one step, and a return gives back what was paid for the unit", async () => {
  const phone = await desk.stocked(4, 10_000)
  const imei = newImei()
  const counter = { method: "cash", imeis: { [phone.id]: [imei] } }
  const sale = { items: [line(phone, 3)], discount: 3000, discount_label: "Trade-in", counter }

  const order = done(await desk.enter(sale))

  expect(order).toMatchObject({ status: "delivered", source: "counter", total: 27_000, balance: 0 })
  expect(order).toMatchObject({ discount_label: "Trade-in", items: [{ imeis: [imei] }] })
  expect(said(await desk.enter(sale))).toMatch(/^409 Not enough stock of .*3 needed, 1 left/)

  const one = { line_id: order.items[0].id, quantity: 1 }
  const first = done(await desk.takeBack(order, { ...one, restock: true, refund: 9000 }))
  expect(first).toMatchObject({ discount: 3000, returns: 9000, total: 18_000, balance: 0 })
  // Rs. 200 for the customer's fare is a gift, and no debt.
  const faulty = { ...one, restock: false, refund: 9200, reason: "Faulty" }
  const second = done(await desk.takeBack(order, faulty))
  expect(second).toMatchObject({ total: 8800, balance: 0, items: [{ returned: 2 }] })
  expect(second.events.at(-1).text).toBe(`1 × ${phone.product.title}, not restocked\nFaulty`)
  expect(said(await desk.takeBack(order, { ...faulty, quantity: 2 }))).toMatch(/^409 1 of .* can/)
  expect(await phone.level()).toEqual([2, 0])
  const { returns } = await admin.get(`/admin/returns?order_id=${order.id}&fields=status,*items`)
  expect(returns).toMatchObject(Array(2).fill({ status: "received", items: [{ quantity: 1 }] }))
})
