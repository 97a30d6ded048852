import { readSheet } from "read-excel-file/node"
import { expect, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"
import { booksOf, bought, kept, usedPhone } from "../support/books"
import { inDatabase } from "../support/database"
import { deskOf, done, newImei, newPhone } from "../support/desk"
import { line } from "../support/orders"
import { postexRow, statementsOf } from "../support/statements"

const admin = await signInAsOwner()
const [desk, books, statements] = [deskOf(admin), booksOf(admin), statementsOf(admin)]
const sql = (text: string) => inDatabase(process.env.TEST_SHOP_FOLDER!, text)

const TIMES = [
  "fulfillment.delivered_at",
  "order_change.confirmed_at",
  "order_transaction.created_at",
  "stock_movement.created_at",
  "courier_settlement.created_at",
  "book_entry.at",
].map((each) => each.split("."))

/** Does the work, and moves it to this time of 2021 in Karachi. */
async function on(time: string, work) {
  const [{ start }] = await sql("select date_trunc('milliseconds', now())::text as start")
  const result = await work()
  const moves = TIMES.map(
    ([table, column]) =>
      `update ${table} set ${column} = '2021-${time}+05' where ${column} >= '${start}'`,
  )
  await sql(
    `${moves.join(";")}; update chat_ticket set plan = plan where id in (select id from "order" where updated_at >= '${start}')`,
  )
  return result
}

const [phone, cover, old] = [
  await desk.stocked(0, 50_000),
  await desk.stocked(0, 1000),
  await desk.stocked(1, 20_000),
]
const [supplier, first, second, customer] = [
  unique("Hall Road"),
  newImei(),
  newImei(),
  { phone: newPhone() },
]
const buy = async (lines, more = {}) => kept(await books.buy(lines, { supplier, ...more }))
const sell = async (items, counter = {}, more = {}) =>
  done(await desk.enter({ items, counter: { method: "cash", ...counter }, ...more }))

await on("01-30 12:00", async () => {
  await books.enter("opening", 10_000, { supplier })
  await buy([bought(phone, 2, 40_000, [first, second]), bought(cover, 10, 400)], {
    payment: { method: "cash", amount: 50_000 },
  })
})
await on("01-31 23:59:59", () => sell([line(phone)], { imeis: { [phone.id]: [first] } }))
await books.close("2021-01-31", 5000)

// Sales 2,000, cost 800.
const covers = await on("02-01 00:00", () => sell([line(cover, 2)]))
await on("02-03 12:00", () => buy([bought(phone, 3, 43_000), bought(cover, 10, 500)]))
// Sales 49,000, and the phone's own cost of 40,000.
const haggled = await on("02-05 12:00", () =>
  sell(
    [line(phone)],
    { imeis: { [phone.id]: [second] }, also: { method: "jazzcash", amount: 19_000 } },
    { discount: 1000 },
  ),
)
// Sales 53,250 with delivery. The phone costs 43,000, and the covers 3 of 18 that cost 8,200: 1,367.
const [parcel, refused] = await on("02-06 12:00", async () => [
  await desk.ship([line(phone), line(cover, 3)]),
  await desk.ship([line(phone)]),
])
await on("02-08 12:00", () => buy([bought(phone, 1, 46_000)]))
// The courier keeps 287.50 of each, and 4% of 53,250: 2,705. The three phones now cost 44,000 each.
await on("02-09 12:00", async () => {
  await statements.apply(await statements.upload(postexRow(parcel), postexRow(refused, "Return")))
  await desk.advance(refused, "cancelled")
})
// Sales -1,000, cost -400.
await on("02-12 12:00", async () =>
  done(await desk.takeBack(covers, { line_id: covers.items[0].id, quantity: 1, refund: 1000 })),
)
// Sales 50,000, cost 44,000.
const tradedIn = await on("02-15 12:00", async () => {
  const order = await sell([line(phone)], { amount: 20_000 })
  return kept(await books.buyUsed(usedPhone({ order_id: order.id }))).lines[0]
})
// Sales 36,000, cost 30,000.
await on("02-20 12:00", () => sell([line({ id: tradedIn.variant_id })]))
// Sales 54,000, cost 44,000.
const inParts = await on("02-22 12:00", async () => {
  const order = await sell([line(phone)], { amount: 18_000 }, { customer })
  return done(
    await books.plan(
      order,
      [
        ["2021-02-22", 18_000],
        ["2021-03-22", 18_000],
        ["2999-04-22", 18_000],
      ],
      { fee: 4000 },
    ),
  )
})
// Sales 20,000, of no known cost.
await on("02-25 12:00", async () => {
  await sell([line(old)])
  await books.enter("expense", 700, { method: "cash", note: "Tea" })
})
// Sales 1,000, and 1 of 16 covers that cost 7,233: 452.
await on("02-28 23:59:59", () => sell([line(cover)]))

await on("03-01 00:00", () => sell([line(cover)]))
await on("03-02 12:00", async () => {
  done(
    await desk.takeBack(haggled, {
      line_id: haggled.items[0].id,
      quantity: 1,
      imeis: [second],
      refund: 49_000,
    }),
  )
  await buy([bought(phone, 1, 60_000)])
})

const FEBRUARY = { from: "2021-02-01", to: "2021-02-28" }
const FIGURES = {
  sales: 264_250,
  discounts: 1000,
  returns: 1000,
  cost: 203_219,
  courier_charges: 2705,
  sales_without_cost: 20_000,
  charges_without_cost: 0,
  profit: 38_326,
}

test("the month's figures are those worked out beforehand", async () => {
  const report = await books.report(FEBRUARY)

  expect(report).toMatchObject({ ...FIGURES, expenses: 700, has_costs: true })
  expect(report.days.map(({ key, sales, profit }) => [key.slice(-2), sales, profit])).toEqual([
    ["01", 2000, 1200],
    ["05", 49_000, 9000],
    ["09", 53_250, 6178],
    ["12", -1000, -600],
    ["15", 50_000, 6000],
    ["20", 36_000, 6000],
    ["22", 54_000, 10_000],
    ["25", 20_000, 0],
    ["28", 1000, 548],
  ])
})

test("what is beyond midnight is in the other months, and so is a later return", async () => {
  expect(await books.report({ from: "2021-01-01", to: "2021-01-31" })).toMatchObject({
    sales: 50_000,
    profit: 10_000,
  })
  expect(await books.report({ from: "2021-03-01", to: "2021-03-31" })).toMatchObject({
    sales: -48_000,
    returns: 49_000,
    cost: 452 - 40_000,
    profit: 548 - 9000,
  })
})

test.each(["product", "brand", "channel", "staff"])(
  "the groups by %s add up to the month",
  async (by) => {
    const { groups } = await books.report({ ...FEBRUARY, by })

    for (const [name, figure] of Object.entries(FIGURES))
      expect(
        groups.reduce((sum, row) => sum + row[name], 0),
        name,
      ).toBe(figure)
  },
)

test("a figure opens its orders, and the export has the same", async () => {
  const { orders } = await books.read("reports/sales/orders", {
    ...FEBRUARY,
    figure: "courier_charges",
  })
  const file = await books.read("reports/sales/export", FEBRUARY)
  const days = await readSheet(file)

  expect(orders.map(({ key }) => key)).toEqual([refused.id, parcel.id])
  expect(days.at(-1)).toEqual(["Total", 11, ...Object.values(FIGURES)])
  expect(days.at(-3)).toEqual(["2021-02-25", 1, 20_000, 0, 0, "Unknown", 0, 20_000, 0, "Unknown"])
})

test("the stock, the supplier and the customer are left as worked out", async () => {
  expect(await books.stock(phone)).toMatchObject({ on_hand: 3, worth: 44_000 + 40_000 + 60_000 })
  expect(await books.stock(cover)).toMatchObject({ on_hand: 14, worth: 6329 })
  expect(await books.owed(supplier)).toBe(10_000 + 84_000 + 134_000 + 46_000 + 60_000 - 50_000)
  expect(inParts.plan).toMatchObject({
    missed: 18_000,
    parts: [{ paid: 18_000 }, { paid: 0 }, { paid: 0 }],
  })
  expect((await books.read("customer-records", { q: customer.phone })).customers).toMatchObject([
    { spent: 54_000, owes: 36_000 },
  ])
})

test("each day's money is apart by method, and the drawer follows from the last count", async () => {
  const methodsOn = async (day: string) =>
    (await books.cash(`2021-02-${day}`)).methods.map((each) => Object.values(each).join(" "))

  expect(await methodsOn("05")).toEqual(["cash 30000 0", "jazzcash 19000 0"])
  expect(await methodsOn("09")).toEqual(["courier 53250 2705"])
  expect(await methodsOn("15")).toEqual(["cash 20000 0"])
  expect((await books.close("2021-02-25", 129_000)).body.cash).toMatchObject({
    opening: 110_000,
    expected: 129_300,
    close: { difference: -300 },
  })
  expect(await books.cash("2021-03-01")).toMatchObject({ opening: 130_000, expected: 131_000 })
  expect(await books.report({ from: "2021-02-01", to: "2021-02-28" })).toMatchObject({
    cash_short: 300,
  })
})

test("before any count, the drawer carries on from its first cash entry", async () => {
  await books.enter("cash_in", 2000, { method: "cash", day: "2019-06-01" })
  await books.enter("expense", 500, { method: "cash", day: "2019-06-02" })

  expect(await books.cash("2019-06-04")).toMatchObject({ opening: 1500, expected: 1500 })
})
