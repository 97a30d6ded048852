import { randomUUID } from "node:crypto"
import { Client } from "pg"
import { expect, onTestFinished, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { clusterUrl, inDatabase } from "../support/database"
import { deskOf, done, said } from "../support/desk"
import { line } from "../support/orders"

const admin = await signInAsOwner()
const desk = deskOf(admin)

const times = <Result>(count: number, work: () => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, work))
const convert = (order) => admin.send("POST", `/admin/draft-orders/${order.id}/convert-to-order`)

test("of ten orders for the last unit, confirmed at once, one gets it and nine stay new", async () => {
  const phone = await desk.stocked(1)
  const orders = await times(10, () => desk.place([line(phone)]))

  const answers = await Promise.all(orders.map((order) => desk.step(order, "confirmed")))

  expect(answers.filter(({ status }) => status !== 200).map(said)).toEqual(
    Array(9).fill(`409 ${phone.product.title} is sold out. Restock it, or change the order.`),
  )
  const pages = await Promise.all(orders.map(desk.page))
  expect(pages.map(({ status }) => status).sort()).toEqual(["confirmed", ...Array(9).fill("new")])
  expect(await phone.level()).toEqual([1, 1])
})

test("whatever is sent twice at once happens once", async () => {
  const phone = await desk.stocked(9)
  const twice = async (write) => {
    const key = randomUUID()
    return (await times(2, () => write({ key }))).map(done)[1]
  }

  const order = await twice((key) => desk.enter({ ...key, items: [line(phone, 2)] }))
  await twice((key) => desk.pay(order, 1000, key))
  await twice((key) => desk.note(order, { ...key, text: "Once" }))
  for (const status of ["confirmed", "dispatched", "delivered"]) {
    await twice(() => desk.step(order, status))
  }
  const back = { line_id: order.items[0].id, quantity: 1, restock: true, refund: 300 }
  await twice((key) => desk.takeBack(order, { ...key, ...back }))
  await twice((key) => desk.refund(order, 200, key))
  await twice((key) => desk.enter({ ...key, items: [line(phone)], counter: { method: "cash" } }))

  const { payments, events, paid } = await desk.read(order)
  expect([payments.map(({ amount }) => amount), paid]).toEqual([[1000, -300, -200], 500])
  expect(events.map(({ kind }) => kind).join()).toBe(
    "new,note,confirmed,dispatched,delivered,returned",
  )
  expect(await phone.level()).toEqual([7, 0])

  const key = randomUUID()
  done(await desk.pay(order, 10, { key }))
  const reused = await desk.pay(order, 20, { key })
  expect(said(reused)).toMatch(/^409 This form was already saved/)
  expect(reused.body.code).toBe("key_reused")
})

test("confirming that races cancelling leaves no stock held, at the desk or in the dashboard", async () => {
  const phone = await desk.stocked(8)
  const confirms = [(order) => desk.step(order, "confirmed"), convert]
  const cancels = [
    (order) => desk.step(order, "cancelled"),
    (order) => admin.send("POST", `/admin/orders/${order.id}/cancel`),
  ]
  const races = confirms.flatMap((confirm) =>
    cancels.flatMap((cancel) => [
      [confirm, cancel],
      [cancel, confirm],
    ]),
  )

  for (const race of races) {
    const order = await desk.place([line(phone)])
    await Promise.all(race.map((write) => write(order)))
    expect([(await desk.page(order)).status, await phone.level()]).toEqual(["cancelled", [8, 0]])
  }
})

test("a caller who hangs up in the middle of a step neither frees the lock early nor keeps it", async () => {
  const phone = await desk.stocked(5)
  const order = await desk.place([line(phone)])
  const hangUp = new AbortController()
  const path = `/admin/chat-orders/${order.id}/status`

  const first = admin
    .send("POST", path, { status: "confirmed" }, hangUp.signal)
    .catch(() => undefined)
  await desk.read(order)
  hangUp.abort()
  await first

  await desk.advance(order, "confirmed")
  expect(await phone.level()).toEqual([5, 1])
})

test("a step that is held up keeps its own order waiting, and not the others", async () => {
  const phone = await desk.stocked(20)
  const [held, ...others] = await times(13, () => desk.place([line(phone)]))
  const database = new Client(clusterUrl(process.env.TEST_SHOP_FOLDER!).href)
  await database.connect()
  onTestFinished(() => database.end())
  await database.query("begin")
  await database.query("select from chat_ticket where id = $1 for update", [held.id])
  const confirming = desk.step(held, "confirmed")
  const BLOCKED =
    "select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))"
  await expect.poll(async () => (await database.query(BLOCKED)).rowCount).toBe(1)

  const answered: string[] = []
  const payments = [held, ...others].map(async (order) => {
    done(await desk.pay(order, 100))
    answered.push(order.id)
  })
  await expect.poll(() => answered.length, { timeout: 10_000 }).toBeGreaterThan(0)
  expect(answered).not.toContain(held.id)

  await database.query("rollback")
  done(await confirming)
  await Promise.all(payments)
  expect(await desk.read(held)).toMatchObject({ status: "confirmed", paid: 100 })
})

test("orders that take their whole course side by side end as they would in turn", async () => {
  const phone = await desk.stocked(20)
  const orders = await times(12, () => desk.place([line(phone)]))

  await Promise.all(
    orders.map(async (order, at) => {
      const steps = ["confirmed", "dispatched", at % 3 === 0 ? "cancelled" : "delivered"]
      for (const status of steps) {
        const writes = [
          desk.step(order, status),
          desk.pay(order, 100),
          desk.note(order, { text: status }),
        ]
        ;(await Promise.all(writes)).forEach(done)
      }
      done(await desk.refund(order, 50))
    }),
  )

  expect((await Promise.all(orders.map(desk.read))).map(({ paid }) => paid)).toEqual(
    Array(12).fill(250),
  )
  expect(await phone.level()).toEqual([12, 0])
  const MISCOUNTED = `select status from order_index group by status
    having count(*) <> (select count from order_tally where name = status)`
  expect(await inDatabase(process.env.TEST_SHOP_FOLDER!, MISCOUNTED)).toEqual([])
})
