import assert from "node:assert/strict"
import { createReadStream, statSync } from "node:fs"
import { text } from "node:stream/consumers"
import type { DeskPage, DeskQuery, DeskSummary } from "#contract/desk"
import type { SalesReport } from "#contract/reports"
import { addDays, shopDay } from "#contract/time"
import { connect } from "../../cli/database/connect"
import { medians, type Task } from "../measure"
import { copyOfCatalogue, SIZE, type BenchShops } from "../shops/bench-shops"
import { DATABASE_LOG } from "../shops/databases"
import { addOrders, buyerOf, COPIES_EACH } from "../shops/orders"
import { startShop, type Shop } from "../shops/shop"
import { atMost, figure, type Row } from "../table"
import { productAt } from "./orders"

const [SMALL, LARGE] = [2000, 20_000]

type Desk = Shop & { size: number }

/** What a shop asks by the clock. */
const POLLING = /catalog_change|catalog_state|shop_setting|carousel_|workflow_execution/

async function openDesk({ databases, phones }: BenchShops, size: number): Promise<Desk> {
  const name = `desk_${size}`
  const copy = await copyOfCatalogue(databases, SIZE, name)
  {
    await using shop = await startShop(copy)
    const products = await Promise.all(
      phones.slice(0, 5).map(({ handle }) => productAt(shop, handle)),
    )
    const variant = products.flatMap(({ variants }) => variants).find(isUncounted)
    await addOrders(shop, copy.databaseUrl, variant?.id ?? "", size)
    await shop.settle()
  }
  await using database = await connect(copy.databaseUrl)
  await database.query(`
    update sale_entry set day = day - 31 * ((number - 1) / ${SMALL}) from order_index where id = order_id and number > ${SMALL}`)
  await database.query("vacuum analyze sale_entry")
  await database.query(`alter database ${name} set log_min_duration_statement = 0`)
  const shop = await startShop(copy)
  await shop.settle()
  return { ...shop, size }
}

function isUncounted(variant: { available: boolean; stock_left: number | null }): boolean {
  return variant.available && variant.stock_left === null
}

/** The milliseconds that PostgreSQL logs for planning and running the statements of one request. */
function inDatabase(request: (round: number) => Promise<void>): Task {
  let round = 0
  return async () => {
    const start = statSync(DATABASE_LOG).size
    await request(++round)
    const entries = (await text(createReadStream(DATABASE_LOG, { start }))).split(
      /LOG: +duration: /,
    )
    const own = entries.slice(1).filter((entry) => !POLLING.test(entry))
    assert.ok(own.length > 0)
    return own.reduce((sum, entry) => sum + parseFloat(entry), 0)
  }
}

function list({ staff }: Desk, query: DeskQuery): Promise<DeskPage> {
  return staff.fetch("/admin/chat-orders", { query: { ...query } })
}

function listing(query: DeskQuery, tenths: number): (desk: Desk) => Task {
  return (desk) =>
    inDatabase(async () => assert.equal((await list(desk, query)).count, (desk.size * tenths) / 10))
}

/** For one dispatched order after another. */
function searching(termOf: (number: number) => string): (desk: Desk) => Task {
  return (desk) =>
    inDatabase(async (round) => {
      const number = ((round * 37 * COPIES_EACH) % SMALL) + 3
      const { orders, count } = await list(desk, { q: termOf(number) })
      assert.ok(count > orders.length || orders.some((order) => order.number === number))
    })
}

const WORKS: Record<string, (desk: Desk) => Task> = {
  "all orders": listing({}, 10),
  "the delivered": listing({ status: "delivered" }, 6),
  "the unpaid": listing({ unpaid: true }, 1),
  "the summary": ({ staff, size }) =>
    inDatabase(async () => {
      const { summary } = await staff.fetch<{ summary: DeskSummary }>("/admin/chat-orders/summary")
      assert.deepEqual([summary.counts.new, summary.unpaid.count], [size / 10, size / 10])
    }),
  // Each month has as many orders as the small shop, so the large one has ten months.
  "a month's report": ({ staff }) =>
    inDatabase(async () => {
      const to = shopDay(Date.now())
      const { report } = await staff.fetch<{ report: SalesReport }>("/admin/reports/sales", {
        query: { from: addDays(to, -29), to },
      })
      assert.equal(report.groups[0]?.units, SMALL * 0.6)
    }),
  "a number": searching((number) => `#${number}`),
  "a phone": searching((number) => buyerOf(number).phone.replace("+92", "0")),
  "an IMEI": searching((number) => buyerOf(number).imei),
  "a tracking number": searching((number) => buyerOf(number).tracking),
  "a first name": searching((number) => buyerOf(number).name.replace(/ .*/, "")),
  "a whole name": searching((number) => buyerOf(number).name),
}

export async function desk(shops: BenchShops): Promise<Row[]> {
  await using small = await openDesk(shops, SMALL)
  await using large = await openDesk(shops, LARGE)
  const rows: Row[] = []
  for (const [name, workAt] of Object.entries(WORKS)) {
    const [atLarge, atSmall] = await medians(workAt(large), workAt(small))
    rows.push({
      work: `The desk at ${figure(LARGE)} orders: ${name}`,
      ours: figure(atLarge, "ms"),
      baseline: `${figure(atSmall, "ms")} at ${figure(SMALL)}`,
      result: figure(atLarge / atSmall, "× the time"),
      goal: atMost(atLarge / atSmall, 2, "×"),
    })
  }
  return rows
}
