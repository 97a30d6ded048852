import { readSheet } from "read-excel-file/node"
import { expect, test } from "vitest"
import { shopDay } from "#contract/time"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"
import {
  deskOf,
  done,
  fileForm,
  newImei,
  newRecipient,
  newTrackingNumber,
  said,
} from "../support/desk"
import { line } from "../support/orders"

const admin = await signInAsOwner()
const desk = deskOf(admin)
const phone = await desk.stocked(100)
const confirmed = async (customer: object = newRecipient()) =>
  desk.advance(await desk.place([line(phone)], { customer }), "confirmed")
const rowOf = async ({ number }) => (await desk.list({ number })).orders[0]

test("one tracking number can't be on two parcels, however it is spelled or sent", async () => {
  const digits = newTrackingNumber()
  const [first, sent, waiting] = [
    await desk.ship([line(phone)], { tracking_number: `LE${digits}` }),
    await desk.ship([line(phone)]),
    await confirmed(),
  ]
  const tracking_number = `le-${digits}`
  const taken = `This tracking number is on order #${first.number} already.`

  expect(said(await desk.step(waiting, "dispatched", { tracking_number }))).toBe(`409 ${taken}`)
  expect(said(await desk.correct(sent, { tracking_number }))).toBe(`409 ${taken}`)
  const [parcel] = (await admin.get(`/admin/orders/${sent.id}?fields=fulfillments.id`)).order
    .fulfillments
  const labels = [{ tracking_number, tracking_url: "", label_url: "" }]
  const items = [{ id: sent.items[0].id, quantity: 1 }]
  expect(
    said(
      await admin.send("POST", `/admin/orders/${sent.id}/fulfillments/${parcel.id}/shipments`, {
        items,
        labels,
      }),
    ),
  ).toBe(`400 ${taken}`)
  expect(
    said(await admin.send("POST", `/admin/fulfillments/${parcel.id}/shipment`, { labels })),
  ).toBe(`400 ${taken}`)
  expect(said(await desk.correct(sent, { tracking_number: "2.63E+13" }))).toMatch(
    /^400 .*Excel has shortened/,
  )

  done(await desk.undo(first, { step: "dispatched" }))
  const answers = await Promise.all(
    [first, waiting].map((order) => desk.step(order, "dispatched", { tracking_number })),
  )
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409])
})

test("a lost parcel stays out of stock and is no refusal, and undoing that takes nothing twice", async () => {
  const own = await desk.stocked(3)
  const imei = newImei()
  const order = await desk.ship([line(own)])
  done(await desk.correct(order, { imeis: { [order.items[0].id]: [imei] } }))
  for (let tries = 0; tries < 2; tries++)
    expect(done(await desk.step(order, "cancelled", { lost: true }))).toMatchObject({
      parcel_state: "lost",
      balance: 0,
    })
  expect(await own.level()).toEqual([2, 0])
  expect((await desk.list({ q: imei })).imei_history).toMatchObject([
    { outcome: "lost", back_at: null },
  ])
  expect((await rowOf(await confirmed(order.customer))).refusals).toBe(0)

  expect(done(await desk.undo(order, { step: "cancelled" }))).toMatchObject({
    status: "dispatched",
    parcel_state: null,
    items: [{ imeis: [imei] }],
  })
  expect(await own.level()).toEqual([2, 0])
  expect(said(await desk.step(await confirmed(), "cancelled", { lost: true }))).toMatch(
    /^409 Only a dispatched/,
  )
})

test("a row has its parcel, its choice and its number's refusals, and turns overdue after a week", async () => {
  const order = await desk.ship([line(phone, 2)], { tracking_number: undefined })
  const found = async (filter) => (await desk.list({ number: order.number, ...filter })).count
  const day = shopDay(order.created_at)
  expect(await rowOf(order)).toMatchObject({
    courier: "PostEx",
    overdue: false,
    lines: [{ quantity: 2 }],
  })
  expect(
    await Promise.all(
      [{ untracked: true }, { overdue: true }, { from: day, to: day }, { to: "2020-01-01" }].map(
        found,
      ),
    ),
  ).toEqual([1, 0, 1, 0])

  await inDatabase(
    process.env.TEST_SHOP_FOLDER!,
    `update fulfillment set created_at = now() - interval '8 days'
    where id in (select fulfillment_id from order_fulfillment where order_id = '${order.id}')`,
  )
  expect(await found({ overdue: true })).toBe(1)

  done(await desk.correct(order, { returning: true }))
  expect((await desk.page(order)).parcel_state).toBe("returning")
  expect((await rowOf(await confirmed(order.customer))).refusals).toBe(1)
  await desk.advance(order, "delivered")
  expect(done(await desk.undo(order, { step: "delivered" })).parcel_state).toBeNull()
})

test("the booking sheet has what is left to collect, and refuses an order that no courier would take", async () => {
  const customer = { ...newRecipient(), name: "=1+1" }
  const [order, bare] = [await confirmed(customer), await confirmed({ name: "Bilal" })]
  done(await desk.pay(order, 500))
  const [header, row] = await readSheet(
    await admin.get(`/admin/booking-sheet?number=${order.number}`),
  )
  expect(header).toHaveLength(14)
  expect(row.slice(0, 8)).toEqual([
    String(order.number),
    750,
    `1 x ${phone.product.title}`,
    "=1+1",
    customer.phone,
    customer.address,
    "Lahore",
    1,
  ])
  expect(
    said(await admin.send("GET", `/admin/booking-sheet?number=${order.number},${bare.number}`)),
  ).toBe(`409 #${bare.number}: A courier needs the customer's phone and address and city.`)
})

test("a list of tracking numbers says what each line would do", async () => {
  const [waiting, sent, tracked] = [
    await confirmed(),
    await desk.ship([line(phone)], { tracking_number: undefined }),
    await desk.ship([line(phone)]),
  ]
  const list = [
    `#${waiting.number}: ${newTrackingNumber()}`,
    `${sent.number} ${newTrackingNumber()}`,
    `${tracked.tracking_number}\t${tracked.number}`,
    "Thank you",
  ]
  const { rows } = await admin.post(
    "/admin/tracking-lists",
    fileForm(list.join("\n"), "Pasted list.txt"),
  )
  expect(rows.map(({ action }) => action)).toEqual(["dispatch", "add", "unchanged", "skip"])
})

test("the reply and the customer's page link to the courier, at the owner's own address if there is one", async () => {
  const order = await desk.ship([line(phone)])
  expect(order.reply).toContain(`https://postex.pk/tracking?cn=${order.tracking_number}`)
  await admin.withSettings({ tracking_pages: { PostEx: "https://example.com/t/" } }, async () => {
    expect((await desk.page(order)).tracking_url).toBe(
      `https://example.com/t/${order.tracking_number}`,
    )
  })
})
