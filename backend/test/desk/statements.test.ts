import { expect, test } from "vitest"
import writeExcelFile from "write-excel-file/node"
import { signInAsOwner, unique } from "../support/admin"
import { deskOf, done, fileForm, newTrackingNumber, said } from "../support/desk"
import { line } from "../support/orders"
import { postexRow, STATEMENTS, statementsOf } from "../support/statements"

const admin = await signInAsOwner()
const desk = deskOf(admin)
const statements = statementsOf(admin)
const phone = await desk.stocked(200, 10_000)
const ship = (more = {}) => desk.ship([line(phone)], more)
const outline = ({ rows }) => rows.map(({ action, question }) => question ?? action)
const money = async (order) => {
  const { status, parcel_state, total, paid, balance } = await desk.read(order)
  return [parcel_state ?? status, total, paid, balance]
}

test("a statement delivers, takes what was collected, keeps the charges apart, and does so once", async () => {
  const own = await desk.stocked(5, 10_000)
  const courier = unique("Rider")
  const [paid, back] = [
    await desk.ship([line(own)], { courier }),
    await desk.ship([line(own)], { courier }),
  ]
  const held = async () =>
    (await admin.get("/admin/couriers")).couriers.find((each) => each.courier === courier)
  expect(await held()).toMatchObject({ parcels: 2, amount: 20_500, returning: 0 })

  const rows = [postexRow(paid), postexRow(back, "Return"), "Total,,,20500,500,75,205,205,9265"]
  const preview = await statements.upload(...rows)
  expect(outline(preview)).toEqual(["delivered", "returned", "skip"])
  expect(preview).toMatchObject({
    totals: { collected: 10_250, charges: 575, taxes: 410, net: 9265 },
    stated_net: 9265,
  })
  expect(await money(paid)).toEqual(["dispatched", 10_250, 0, 10_250])

  // Two copies of it at once, and then each again.
  const twin = await statements.upload(...rows)
  await Promise.all([preview, twin].map(statements.apply))
  await statements.apply(preview)
  expect(outline(await statements.apply(await statements.upload(...rows)))).toEqual([
    "unchanged",
    "unchanged",
    "skip",
  ])

  expect(await money(paid)).toEqual(["delivered", 10_250, 10_250, 0])
  expect(await money(back)).toEqual(["returning", 10_250, 0, 10_250])
  expect((await desk.read(paid)).settlements).toMatchObject([
    { charges: 287.5, taxes: 410, net: 9552.5 },
  ])
  expect((await desk.read(back)).settlements).toMatchObject([
    { outcome: "returned", charges: 287.5, net: -287.5 },
  ])
  expect(JSON.stringify(await desk.page(paid))).not.toContain("287.5")
  expect(await held()).toMatchObject({ parcels: 1, amount: 0, returning: 1 })
  expect(await own.level()).toEqual([3, 0])

  await desk.advance(back, "cancelled")
  expect(await own.level()).toEqual([4, 0])
  expect(await held()).toBeUndefined()
})

test("a collection that differs waits for a decision, which holds only for the balance that was shown", async () => {
  const [owed, forgiven, over, moved] = [await ship(), await ship(), await ship(), await ship()]
  const preview = await statements.upload(
    ...[owed, forgiven, moved].map((order) => postexRow(order, "Delivered", 10_000)),
    postexRow(over, "Delivered", 11_000),
  )
  expect(outline(await statements.apply(preview))).toEqual(["short", "short", "short", "over"])
  expect(preview.rows[0].problem).toBe("The courier collected Rs. 250 less than is due.")
  expect(await money(owed)).toEqual(["dispatched", 10_250, 0, 10_250])

  for (const [place, forgive] of [false, true, true, false].entries())
    await statements.decide(preview, place, { balance: 10_250, forgive })
  done(await desk.adjust(moved, "fee", 5000))
  expect(outline(await statements.apply(preview))).toEqual([
    "delivered",
    "delivered",
    "short",
    "delivered",
  ])
  expect(await money(owed)).toEqual(["delivered", 10_250, 10_000, 250])
  expect(await money(forgiven)).toEqual(["delivered", 10_000, 10_000, 0])
  expect(await money(over)).toEqual(["delivered", 10_250, 11_000, -750])
  expect((await desk.list({ to_refund: true, number: over.number })).count).toBe(1)
  // It is the customer who owes the rest, and not the courier.
  expect(
    (await desk.list({ held_by: "post ex", number: [owed.number, moved.number] })).orders,
  ).toMatchObject([{ id: moved.id }])
})

test("a mangled, unknown or contradicted number is never matched by itself", async () => {
  const [mangled, first, second] = [await ship(), await ship(), await ship()]
  const preview = await statements.upload(
    postexRow({ ...mangled, tracking_number: "2.63E+13" }),
    postexRow({ ...mangled, number: "", tracking_number: newTrackingNumber() }),
    postexRow({ ...first, number: second.number }),
    postexRow(second, "Out for Delivery"),
    postexRow(second),
  )
  expect(outline(await statements.apply(preview))).toEqual([
    "order",
    "order",
    "order",
    "outcome",
    "skip",
  ])
  expect(preview.rows.map((row) => row.suggestion)).toEqual([
    mangled.number,
    undefined,
    second.number,
    undefined,
    undefined,
  ])

  await statements.decide(preview, 0, { order: mangled.number })
  await statements.decide(preview, 3, { skip: true })
  await statements.apply(preview)
  expect(
    await Promise.all([mangled, first, second].map(async (order) => (await money(order))[2])),
  ).toEqual([10_250, 0, 10_250])
})

test("what staff recorded by hand is not recorded again, and an undone payment can be settled anew", async () => {
  const [byHand, cameBack, cancelled, undone] = [
    await ship(),
    await ship(),
    await ship(),
    await ship(),
  ]
  await desk.advance(byHand, "delivered")
  done(await desk.pay(byHand, 10_250, { method: "courier" }))
  for (const order of [cameBack, cancelled]) await desk.advance(order, "cancelled")

  const applied = await statements.apply(
    await statements.upload(
      postexRow(byHand),
      postexRow(cameBack, "Return"),
      postexRow(cancelled),
      postexRow(undone),
    ),
  )
  expect(outline(applied)).toEqual(["delivered", "returned", "skip", "delivered"])
  expect(applied.rows[2].problem).toContain("is cancelled")
  expect(await money(byHand)).toEqual(["delivered", 10_250, 10_250, 0])
  expect((await desk.read(cameBack)).settlements).toHaveLength(1)

  done(await desk.undo(undone, { entry: (await desk.read(undone)).payments[0].id }))
  expect((await desk.read(undone)).settlements).toEqual([])
  await statements.apply(await statements.upload(postexRow(undone)))
  expect(await money(undone)).toEqual(["delivered", 10_250, 10_250, 0])
})

test("a parcel that the courier has lost and paid for is no payment of the customer's", async () => {
  const courier = unique("Rider")
  const [order, noted] = [await ship({ courier }), await ship({ courier })]
  done(await desk.step(noted, "cancelled", { lost: true }))
  const preview = await statements.upload(
    `${order.number},${order.tracking_number},Lost,10250,0,0,0,0,8000`,
  )
  expect(outline(preview)).toEqual(["outcome"])
  await statements.apply(await statements.decide(preview, 0, { outcome: "lost" }))
  expect(await money(order)).toEqual(["lost", 10_250, 0, 0])
  expect((await desk.read(order)).settlements).toMatchObject([
    { collected: 0, charges: -8000, net: 8000 },
  ])
  expect((await admin.get("/admin/couriers")).couriers).toContainEqual(
    expect.objectContaining({ courier, parcels: 0, lost: 10_250 }),
  )
})

test("a workbook is read too, and a file without parcels is refused", async () => {
  const order = await ship()
  const cells = [
    ["CN #", "Collected Amount", "Service Charges"],
    [Number(order.tracking_number), 10_250, 200],
  ]
  const { statement } = await admin.post(
    STATEMENTS,
    fileForm(await writeExcelFile(cells).toBuffer(), "week.xlsx"),
  )
  expect(statement.rows).toMatchObject([{ action: "delivered", money: { net: 10_050 } }])
  expect(said(await admin.send("POST", STATEMENTS, fileForm("Model,Price\nA15,45000")))).toMatch(
    /^400 .*has no parcels/,
  )
})
