import readExcelFile from "read-excel-file/node"
import { expect, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"
import { inDatabase } from "../support/database"
import { DESK, deskOf, done, newImei, newPhone, said } from "../support/desk"
import { checkout, line } from "../support/orders"

const admin = await signInAsOwner()
const desk = deskOf(admin)
const items = [line((await admin.createProduct()).variants[0])]

const sql = (query: string) => inDatabase(process.env.TEST_SHOP_FOLDER!, query)

async function exported(q: string) {
  const { body } = await admin.send("GET", `${DESK}/export?q=${encodeURIComponent(q)}`)
  return (await readExcelFile(body)).map(({ data: [head, ...rows] }) =>
    rows.map((row) => Object.fromEntries(head.map((title, n) => [title, row[n]]))),
  )
}

test("an order is found by its number, name, phone, IMEI or whole message, however they are typed", async () => {
  const [name, phone, imei] = [unique("Zoë O'Éclair"), newPhone(), newImei()]
  const { order, message } = (await checkout(admin.store, items, { customer: { name, phone } }))
    .body
  const [{ id }] = (await desk.advance(order, "confirmed")).items
  done(await desk.step(order, "dispatched", { imeis: { [id]: [imei] } }))
  await desk.place(items, { customer: { name: unique("Other"), phone: newPhone() } })
  const found = async (query) => (await desk.list(query)).orders.map((row) => row.id)

  for (const q of [
    `#${order.number}`,
    ` ${name.toUpperCase().split(" ").reverse().join("  ")}`,
    `+92 ${phone.slice(1, 4)}-${phone.slice(4)}`,
    phone.replace(/\d/g, (digit) => "۰۱۲۳۴۵۶۷۸۹"[digit]),
    imei.replace(/.{5}/g, "$& "),
    message,
    message.replace(order.url, ""),
  ]) {
    expect(await found({ q }), q).toEqual([order.id])
  }
  expect((await found({ q: order.number }))[0]).toBe(order.id)
  for (const q of ["%", "_", "' or 1=1 --", "? :term"]) expect(await found({ q }), q).toEqual([])
  expect(await found({ q: name, status: "new" })).toEqual([])
  expect(await desk.list({ q: name, limit: 1 })).toMatchObject({ count: 1, orders: [{}] })
  expect(await desk.list({ q: name, offset: 1 })).toMatchObject({ count: 1, orders: [] })
  const { count } = await desk.list()
  expect(await desk.list({ limit: 1, offset: 1 })).toMatchObject({
    count,
    orders: [{ id: order.id }],
  })
  expect(said(await admin.send("GET", `${DESK}?status=lost`))).toMatch(
    /^400 status: Must be one of/,
  )
  expect((await admin.store.send("GET", DESK)).status).toBe(401)
})

test("money counts for the day and the month that it was in Karachi", async () => {
  const order = await desk.place(items)
  const before = (await desk.summary()).received
  await desk.pay(order, 700)
  await desk.refund(order, 200)
  async function receivedIfPaid(start: "day" | "month", shift: string) {
    const at = `date_trunc('${start}', now() at time zone 'UTC' + interval '5 hours') - interval '5 hours'`
    await sql(`update order_transaction set created_at = (${at} + interval '${shift}') at time zone 'UTC'
      where order_id = '${order.id}'`)
    const { today, month } = (await desk.summary()).received
    return { day: today - before.today, month: month - before.month }[start]
  }

  for (const start of ["day", "month"] as const) {
    expect(await receivedIfPaid(start, "1 second")).toBe(500)
    expect(await receivedIfPaid(start, "-1 second")).toBe(0)
  }
})

test("the export keeps text as text, sums as numbers, and times as in Karachi", async () => {
  const name = unique("=HYPERLINK(1)")
  const customer = { name, phone: "0300 1234567", address: "گلی ۴ <b>&", note: "@SUM(A1)" }
  const imei = newImei()
  const counter = { method: "cash", imeis: { [items[0].variant_id]: [imei] } }
  const order = done(await desk.enter({ items, customer, counter }))
  await sql(`update "order" set created_at = '2026-01-31 20:00Z' where id = '${order.id}'`)

  const [orders, lines] = await exported(name)

  expect(orders).toMatchObject([
    { Name: name, Phone: "+923001234567", Address: customer.address, Note: "@SUM(A1)", Paid: 1000 },
  ])
  expect(Math.round(orders[0].Placed / 60_000)).toBe(Date.UTC(2026, 1, 1, 1) / 60_000)
  expect(lines).toMatchObject([{ Order: order.number, Quantity: 1, Price: 1000, IMEIs: imei }])
})

test("the export's columns add up, and it has each payment and a returned parcel's number", async () => {
  const customer = { name: unique("Books"), phone: newPhone(), address: "G-9" }
  const order = done(await desk.enter({ items, customer, discount: 100 }))
  done(await desk.pay(order, 300, { method: "jazzcash", reference: "TID 1" }))
  done(await desk.pay(order, 200))
  await desk.advance(order, "confirmed")
  done(await desk.step(order, "dispatched", { courier: "TCS", tracking_number: "7001" }))
  await desk.advance(order, "cancelled")
  done(await desk.refund(order, 350, { keep: 150, method: "bank" }))

  const [orders, lines, payments] = await exported(customer.name)

  expect(orders).toMatchObject([
    {
      ...{ Subtotal: 1000, Discount: 100, Returns: 0, Delivery: 250, Fees: 150, Total: 1300 },
      ...{ "Written off": 1150, Paid: 150, Balance: 0 },
    },
  ])
  expect(lines).toMatchObject([{ Amount: 1000, Courier: "TCS", "Tracking number": "7001" }])
  expect(payments).toMatchObject([
    {
      Order: order.number,
      Amount: 300,
      Method: "JazzCash",
      Reference: "TID 1",
      Day: expect.any(Date),
    },
    { Amount: 200, Method: "Cash" },
    { Amount: -350, Method: "Bank transfer" },
  ])
})

test("orders left new for 7 days are cancelled if the setting says so, unless something was paid", async () => {
  const orders = await Promise.all([1, 2, 3, 4].map(() => desk.place(items)))
  await desk.pay(orders[2], 100)
  await desk.advance(orders[3], "confirmed")
  for (const [n, { id }] of orders.entries()) {
    const hours = n === 1 ? 167 : 169
    await sql(
      `update "order" set created_at = now() - interval '${hours} hours' where id = '${id}'`,
    )
  }
  async function afterTheJob(cancel_unconfirmed: boolean) {
    await admin.withSettings({ desk: { cancel_unconfirmed } }, async () => {
      await admin.post("/admin/workflows-executions/job-cancel-unconfirmed/run", { input: {} })
    })
    return (await Promise.all(orders.map(desk.page))).map(({ status }) => status).join()
  }

  expect(await afterTheJob(false)).toBe("new,new,new,confirmed")
  expect(await afterTheJob(true)).toBe("cancelled,new,new,confirmed")
  expect((await desk.read(orders[0])).events.at(-1).text).toBe("Not confirmed within 7 days")
})
