import { randomUUID } from "node:crypto"
import { readFileSync } from "node:fs"
import { execa } from "execa"
import { afterAll, expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { eventually } from "../support/api"
import { inDatabase } from "../support/database"
import { deskOf } from "../support/desk"
import { checkout, line } from "../support/orders"
import { folderWithShop, OWNER, removeFolder, startShop } from "../support/shop"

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

/** Holds up every write to the table, until it is let go. */
async function stall(table: string, seconds = 600) {
  const stalled = "from pg_stat_activity where wait_event = 'PgSleep'"
  await sql(`
    create function stall() returns trigger language plpgsql
      as 'begin perform pg_sleep(${seconds}); return null; end';
    create trigger stall after insert or update on "${table}" execute function stall()`)
  return {
    reached: () =>
      eventually(`${table} is written`, async () => (await sql(`select ${stalled}`)).length),
    letGo: () => sql(`select pg_terminate_backend(pid) ${stalled}; drop function stall cascade`),
  }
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

test.each(["reservation_item", "order"])(
  "a confirmation that is killed as it writes %s can be sent again, and holds its unit once",
  async (table) => {
    const unit = await desk.stocked(1)
    const order = await desk.place([line(unit)])
    const write = await stall(table)
    const cutOff = desk.step(order, "confirmed")
    await write.reached()

    await kill("children/medusa")
    await write.letGo()

    expect((await cutOff).status).toBe(503)
    await eventually("the shop is open", isOpen)
    expect((await desk.advance(order, "confirmed")).status).toBe("confirmed")
    expect(await unit.level()).toEqual([1, 1])
  },
)

test("SIGTERM lets a checkout in flight finish", async () => {
  const unit = await desk.stocked(1)
  const write = await stall("order", 2)
  const inFlight = checkout(admin.store, [line(unit)])
  await write.reached()

  const stopped = shop.stop("SIGTERM")

  expect([(await inFlight).status, (await stopped).code]).toEqual([200, 0])
})
