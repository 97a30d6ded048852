import { expect, onTestFinished, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"
import { deskOf } from "../support/desk"
import { line } from "../support/orders"
import { postexRow, statementsOf } from "../support/statements"
import { writesOf } from "../support/writes"

const admin = await signInAsOwner()
const writes = writesOf(admin)
const sql = (text: string) => inDatabase(process.env.TEST_SHOP_FOLDER!, text)

await sql(`create or replace function hang_up() returns trigger language plpgsql as $$
  begin perform pg_terminate_backend(pg_backend_pid()); return null; end $$`)

const sold = { level: [8, 0], history: ["10 count", "-2 sale"] }

test.each([
  ["dispatch", "order_fulfillment", { status: "dispatched", imeis: 1, ...sold }],
  ["fulfilment in the dashboard", "order_item", { status: "dispatched", ...sold }],
  ["cancellation", "inventory_level", { status: "cancelled", level: [10, 0] }],
  ["return", "refund", { level: [9, 0], total: 1350, payments: [2250, -900], balance: 0 }],
  ["loss of a parcel", "inventory_level", { status: "cancelled", level: [8, 0] }],
  ["edit", "order_change", { total: 5250, level: [10, 5] }],
  ["counter sale", "order_change", [{ total: 1700, payments: [1700], imeis: 1, ...sold }]],
  ["counter sale", "order_line_item_adjustment", [{ total: 1700, payments: [1700], ...sold }]],
  ["purchase", "book_entry", { stock: { on_hand: 6, worth: 4600 }, owed: 4800, cash: -500 }],
  ["trade-in", "capture", [{ payments: [30_000] }, [[36_000, ["1 purchase"]]]]],
  ["new product in the dashboard", "price_set", [[1000, []]]],
  [
    "product's edit",
    "price_set",
    [
      [1100, 6, ["4 count", "2 count"]],
      [1000, 3, ["3 count"]],
    ],
  ],
])(
  "the %s that is cut off at %s leaves no trace, and is whole when sent again",
  async (name, table, after) => {
    const { send, state } = await writes[name]()
    const before = await state()
    const mend = async () => void (await sql(`drop trigger if exists hang_up on ${table}`))
    onTestFinished(mend)
    await sql(
      `create trigger hang_up after insert or update on ${table} execute function hang_up()`,
    )

    expect((await send()).status).toBeGreaterThanOrEqual(500)
    await mend()

    expect(await state()).toEqual(before)
    expect((await send()).status).toBe(200)
    expect(await state()).toMatchObject(after)
  },
)

test("a statement's row that is cut off leaves no trace, holds up no other, and is whole when applied again", async () => {
  const [desk, statements] = [deskOf(admin), statementsOf(admin)]
  const phone = await desk.stocked(10)
  const orders = [await desk.ship([line(phone)]), await desk.ship([line(phone)])]
  const statement = await statements.upload(...orders.map((order) => postexRow(order)))
  const state = () =>
    Promise.all(
      orders.map((order) => desk.read(order).then(({ status, paid }) => `${status} ${paid}`)),
    )

  const mend = async () => void (await sql("drop trigger if exists hang_up on courier_settlement"))
  onTestFinished(mend)
  await sql(
    "create trigger hang_up after insert on courier_settlement for each row when (new.place = 0) execute function hang_up()",
  )
  expect((await statements.apply(statement)).rows[0].problem).toContain("had a fault")
  expect(await state()).toEqual(["dispatched 0", "delivered 1250"])

  await mend()
  await statements.apply(statement)
  expect(await state()).toEqual(["delivered 1250", "delivered 1250"])
})
