import { randomUUID } from "node:crypto"
import { readFileSync } from "node:fs"
import { execa } from "execa"
import { afterAll, beforeEach, expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { eventually } from "../support/api"
import { inDatabase } from "../support/database"
import { deskOf } from "../support/desk"
import { checkout, line } from "../support/orders"
import { folderWithShop, OWNER, removeFolder, startShop } from "../support/shop"
import { postexRow, STATEMENTS, statementsOf } from "../support/statements"
import { writesOf } from "../support/writes"

const cwd = folderWithShop()
let shop = await startShop({ cwd })
const admin = await signInAsOwner(shop.url, OWNER.ADMIN_EMAIL, OWNER.ADMIN_PASSWORD)
const desk = deskOf(admin)
const sql = (text: string) => inDatabase(cwd, text)

afterAll(async () => {
  await shop.stop()
  removeFolder(cwd)
})

/** The processes of this shop whose command has these words. */
async function processes(words: string, parent = shop.pid): Promise<number[]> {
  const { stdout } = await execa({ reject: false })`ps -o pid=,args= --ppid ${parent}`
  const lines = stdout.split("\n").filter(Boolean)
  const below = await Promise.all(lines.map((each) => processes(words, parseInt(each))))
  return [
    ...lines.filter((each) => each.includes(words)).map((each) => parseInt(each)),
    ...below.flat(),
  ]
}

const isOpen = () =>
  fetch(`${shop.url}/health`).then(
    ({ ok }) => ok,
    () => false,
  )

// So that a test which fails while the backend is down doesn't fail the next one.
beforeEach(() => eventually("the shop is open", isOpen))

async function kill(words: string) {
  const [pid] = await processes(words)
  process.kill(pid, "SIGKILL")
  await eventually("it has ended", async () => !(await processes(words)).includes(pid))
}

async function killEverything() {
  const [postgres] = readFileSync(`${cwd}/.gadgethub/postgres/data/postmaster.pid`, "utf8").split(
    "\n",
  )
  const all = [shop.pid, ...(await processes("")), +postgres, ...(await processes("", +postgres))]
  await execa({ reject: false })`kill -KILL ${all}`
  await shop.ended
  shop = await startShop({ cwd, env: { PORT: shop.port } })
}

const STALLED = "from pg_stat_activity where wait_event = 'PgSleep'"
const countStalled = async () => (await sql(`select ${STALLED}`)).length

// Counts the statements that write the shop's own data, and notes the transactions that commit one.
// The one that `test.cut` names loses its connection, or is held up for so many seconds.
await sql(`
  create schema test;
  create sequence test.writes;
  create table test.cut as select 0 as nth, 0 as seconds;
  create table test.committed (transaction xid8);
  create function test.count() returns trigger language plpgsql as $$
  declare counted bigint := nextval('test.writes');
  begin
    insert into test.committed values (pg_current_xact_id());
    perform pg_sleep(seconds) from test.cut where nth = counted;
    perform pg_terminate_backend(pg_backend_pid()) from test.cut where nth = counted and seconds = 0;
    return null;
  end $$`)
// The read model's writer, which keeps the price history too, and the queue run in their own time.
const UNCOUNTED = "^(catalog_|price_change|price_request|outbox_|session|workflow_|audit)"
for (const { tablename } of await sql(`
  select tablename from pg_tables where schemaname = 'public' and tablename !~ '${UNCOUNTED}'`)) {
  await sql(`create trigger count before insert or update or delete on "${tablename}"
             execute function test.count()`)
}

const cutAt = (nth: number, seconds = 0) =>
  sql(`select setval('test.writes', 1, false); delete from test.committed;
       update test.cut set nth = ${nth}, seconds = ${seconds}`)
const countCommits = async () => (await sql("select distinct * from test.committed")).length

const writes = writesOf(admin)

/** What a write leaves when nothing cuts it off, and how many statements that takes. */
async function cleanRun(name: string) {
  await cutAt(0)
  const { send, state } = await writes[name]()
  await cutAt(0)
  expect((await send()).status).toBe(200)
  return { statements: (await sql("select from test.committed")).length, clean: await state() }
}

test("a backend that crashes is started again, and cached pages are served meanwhile", async () => {
  const page = await admin.store.get("/covers")

  await kill("children/medusa")

  expect(await isOpen()).toBe(false)
  expect(await admin.store.get("/covers")).toBe(page)
  await eventually("the shop is open", isOpen)
  expect(shop.output()).toContain("The backend ended unexpectedly (SIGKILL). Starting it again.")
})

test("a storefront that crashes is started again", async () => {
  await kill("storefront/server")

  await eventually("the shop is open", isOpen)
  expect((await admin.store.send("GET", "/covers")).status).toBe(200)
})

test("after all is killed amid checkouts, each key has one order, and the answered ones are theirs", async () => {
  const unit = await desk.stocked(50)
  const answered = new Map()
  const keys = Array.from({ length: 30 }, () => randomUUID())
  const place = async (key) => (await checkout(admin.store, [line(unit)], { key })).body.order.id
  const streams = [0, 10, 20].map(async (from) => {
    for (const key of keys.slice(from, from + 10)) answered.set(key, await place(key))
  })
  const cutOff = Promise.allSettled(streams)
  await eventually("some are answered", () => answered.size >= 6)

  await killEverything()
  await cutOff

  const again = new Map()
  for (const key of keys) again.set(key, await place(key))
  expect([...again]).toEqual(expect.arrayContaining([...answered]))
  const lines = await sql(`select from order_line_item where variant_id = '${unit.id}'`)
  expect([new Set(again.values()).size, lines.length]).toEqual([30, 30])
})

test.each(Object.keys(writes))(
  "the %s is one transaction, whichever of its statements is cut off",
  async (name) => {
    const { statements, clean } = await cleanRun(name)
    const { send, state } = await writes[name]()

    for (let nth = 1; nth <= statements; nth++) {
      await cutAt(nth)
      expect((await send()).status, `statement ${nth}`).toBeGreaterThanOrEqual(500)
      expect(await countCommits(), `statement ${nth}`).toBe(0)
    }

    await cutAt(0)
    expect([(await send()).status, await countCommits()]).toEqual([200, 1])
    expect(await state()).toEqual(clean)
  },
)

test.each([
  ["dispatch", "the backend", () => kill("children/medusa")],
  ["product's edit", "the backend", () => kill("children/medusa")],
  ["counter sale", "PostgreSQL too", killEverything],
  ["return", "PostgreSQL too", killEverything],
])("a %s amid which %s is killed is a clean one when it is sent again", async (name, _, crash) => {
  const { statements, clean } = await cleanRun(name)
  const { send, state } = await writes[name]()
  await cutAt(Math.round(statements * 0.7), 600)
  const cutOff = send().catch(() => undefined)
  await eventually("it is being written", async () => (await countStalled()) > 0)
  // After a crash, PostgreSQL counts again from an earlier number.
  await sql("update test.cut set nth = 0")

  await crash()
  await sql(`select pg_terminate_backend(pid) ${STALLED}`)
  await cutOff
  await eventually("the shop is open", isOpen)

  await cutAt(0)
  expect((await send()).status).toBe(200)
  expect(await state()).toEqual(clean)
  // Whichever write is the first after a start, events still reach the read model.
  await admin.createProduct()
})

test("a statement amid which the backend is killed goes on by itself, and pays each parcel once", async () => {
  const [statements, phone] = [statementsOf(admin), await desk.stocked(20)]
  const orders = []
  while (orders.length < 12) orders.push(await desk.ship([line(phone)]))
  const { id } = await statements.upload(...orders.map((order) => postexRow(order)))
  const settled = async () =>
    (await sql(`select from courier_settlement where statement_id = '${id}'`)).length

  const cutOff = admin.send("POST", `${STATEMENTS}/${id}/apply`).catch(() => undefined)
  await eventually("a row is done", settled)
  await kill("children/medusa")
  await cutOff
  await eventually("all are done", async () => (await settled()) === 12, 180_000)
  for (const order of orders)
    expect(await desk.read(order)).toMatchObject({
      status: "delivered",
      paid: 1250,
      payments: [{}],
    })
})

test("SIGTERM lets a checkout in flight finish", async () => {
  const unit = await desk.stocked(1)
  await cutAt(1, 2)
  const inFlight = checkout(admin.store, [line(unit)])
  await eventually("it is being written", async () => (await countStalled()) > 0)

  const stopped = shop.stop("SIGTERM")

  expect([(await inFlight).status, (await stopped).code]).toEqual([200, 0])
})
