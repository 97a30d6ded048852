import { expect, test } from "vitest"
import { addDays } from "#contract/time"
import { signInAsOwner, unique } from "../support/admin"
import { booksOf, kept, today } from "../support/books"
import {
  deskOf,
  done,
  newImei,
  newPhone,
  newRecipient,
  newTrackingNumber,
  said,
} from "../support/desk"
import { line } from "../support/orders"
import { postexRow, statementsOf } from "../support/statements"

const admin = await signInAsOwner()
const [desk, books] = [deskOf(admin), booksOf(admin)]
const phone = await desk.stocked(50, 30_000, { metadata: { warranty: "7 days checking warranty" } })

const day = (days: number) => addDays(today(), days)
const atCounter = (counter = {}, more = {}) =>
  desk.enter({ items: [line(phone)], counter: { method: "cash", ...counter }, ...more })

test("a counter sale is paid two ways, but never more than its total", async () => {
  const also = { method: "easypaisa", amount: 12_000 }

  expect(done(await atCounter({ also })).payments).toMatchObject([
    { method: "cash", amount: 18_000 },
    also,
  ])
  expect(said(await atCounter({ amount: 20_000, also }))).toContain(
    "more than the total of Rs. 30,000",
  )
})

test("money that is dated earlier is that day's, and none is dated later", async () => {
  const [order, { received }] = [done(await atCounter({ amount: 0 })), await desk.summary()]

  done(await desk.pay(order, 5000, { day: "2022-05-04" }))
  const { payments } = done(await desk.refund(order, 1000, { day: "2022-05-05" }))
  kept(await books.enter("cash_out", 300, { method: "cash", day: "2022-05-05" }))

  expect(payments.map(({ at }) => at.slice(0, 10))).toEqual(["2022-05-04", "2022-05-05"])
  expect((await books.cash("2022-05-04")).methods).toEqual([
    { method: "cash", received: 5000, paid: 0 },
  ])
  expect((await books.cash("2022-05-05")).methods).toEqual([
    { method: "cash", received: 0, paid: 1300 },
  ])
  expect((await desk.summary()).received).toEqual(received)
  expect(said(await desk.pay(order, 1, { day: day(1) }))).toContain("That day has not come yet.")
})

test("a supplier's balance follows each kind of entry, and a mistake is undone", async () => {
  const [supplier, before] = [unique("Supplier"), (await books.cash()).expected]

  kept(await books.enter("opening", 9000, { supplier }))
  kept(await books.enter("credit", 500, { supplier }))
  kept(await books.enter("refund", 100, { supplier, method: "cash" }))
  kept(await books.enter("payment", 4000, { supplier, method: "cash" }))
  const { expected, movements } = await books.cash()

  expect([await books.owed(supplier), expected - before]).toEqual([4600, -3900])
  await admin.send("DELETE", `/admin/book-entries/${movements[0].id}`)
  expect(await books.owed(supplier)).toBe(8600)
  expect(said(await books.enter("payment", 1, { method: "cash" }))).toContain(
    "supplier: Is required.",
  )
})

test("a customer is one by any spelling of the number, with refusals, debts and warranties", async () => {
  const [number, imei] = [newPhone(), newImei()]
  const sale = done(
    await atCounter(
      { amount: 25_000, imeis: { [phone.id]: [imei] } },
      { customer: { name: "Ali", phone: `+92 ${number.slice(1)}` } },
    ),
  )
  const parcel = await desk.place([line(phone)], { customer: { name: "Ali Raza", phone: number } })
  await desk.advance(parcel, "confirmed", "dispatched", "cancelled")

  const { customers } = await books.read("customer-records", {
    q: `${number.slice(0, 4)}-${number.slice(4)}`,
    owing: true,
  })

  expect(customers).toMatchObject([
    { name: "Ali Raza", orders: 2, refused: 1, spent: 30_000, owes: 5000 },
  ])
  const warranties = [
    (await desk.page(sale)).items[0],
    (await desk.list({ q: imei })).imei_history[0],
  ]
  expect(warranties).toMatchObject([{ warranty_until: day(6) }, { warranty_until: day(6) }])
})

test("a plan sums exactly, and only a missed part is overdue, apart from couriers' money", async () => {
  const order = done(await atCounter({ amount: 10_000 }))
  const isIn = async (list: string) =>
    (await desk.list({ [list]: true, q: `#${order.number}` })).orders.some(
      ({ id }) => id === order.id,
    )
  const lists = () => Promise.all(["unpaid", "on_plan", "missed"].map(isIn))

  expect(said(await books.plan(order, [[day(0), 29_999]]))).toContain(
    "They come to Rs. 29,999, but the total is Rs. 30,000.",
  )
  done(
    await books.plan(order, [
      [day(0), 10_000],
      [day(-30), 10_000],
      [day(-1), 10_000],
    ]),
  )
  expect(await lists()).toEqual([false, true, true])

  done(await desk.pay(order, 10_000))
  expect(await lists()).toEqual([false, true, false])
  expect((await desk.page(order)).plan).toMatchObject({ missed: 0, due: 10_000 })

  done(await books.plan(order, null))
  expect(await lists()).toEqual([true, false, false])
})

test("a courier collects only what is due of a plan", async () => {
  const statements = statementsOf(admin)
  const order = await desk.advance(
    await desk.place([line(phone)], { customer: newRecipient() }),
    "confirmed",
  )
  done(
    await books.plan(order, [
      [day(0), 10_250],
      [day(30), 20_000],
    ]),
  )
  const sent = done(
    await desk.step(order, "dispatched", {
      courier: "PostEx",
      tracking_number: newTrackingNumber(),
    }),
  )

  await statements.apply(await statements.upload(postexRow(sent, "Delivered", 10_250)))

  expect(await desk.read(order)).toMatchObject({
    status: "delivered",
    balance: 20_000,
    plan: { due: 0 },
  })
})
