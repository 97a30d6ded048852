import { randomUUID } from "node:crypto"
import { readFileSync } from "node:fs"
import { execa } from "execa"
import { afterAll, beforeEach, expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { eventually } from "../support/api"
import { inDatabase } from "../support/database"
import { DESK, deskOf, done } from "../support/desk"
import { checkout, line } from "../support/orders"
import { productForms, withVariant } from "../support/product-forms"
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

// Counts the transactions that write the shop's own data, and holds up the one that `stall` names.
await sql(`
  create schema test;
  create sequence test.writes;
  create table test.stall as select 0 as nth, 0 as seconds;
  create function test.count() returns trigger language plpgsql as $$
  declare counted bigint;
  begin
    if current_setting('test.counted', true) is distinct from 'yes' then
      perform set_config('test.counted', 'yes', true);
      counted := nextval('test.writes');
      perform pg_sleep(seconds) from test.stall where nth = counted;
    end if;
    return null;
  end $$`)
// The read model's writer, which keeps the price history too, runs in its own time.
const UNCOUNTED = "^(catalog_|price_change|price_request|session|workflow_|audit)"
for (const { tablename } of await sql(`
  select tablename from pg_tables where schemaname = 'public' and tablename !~ '${UNCOUNTED}'`)) {
  await sql(`create trigger count before insert or update or delete on "${tablename}"
             execute function test.count()`)
}

const stall = (nth: number, seconds = 600) =>
  sql(`select setval('test.writes', 1, false);
       update test.stall set nth = ${nth}, seconds = ${seconds}`)

/** The desk's writes wait for one lock, so only one of them can be cut off at a time. */
const AT_THE_DESK = 1

/**
 * Kills the backend before the first write of `send`, before its second, and so on. A restart is
 * slow, so one kill cuts off several requests, each on its own data and at another write.
 */
async function killAtEachWrite(prepare, requestsPerKill = 4) {
  for (let nth = 0, isPastLast = false; ;) {
    const attempts = []
    while (attempts.length < requestsPerKill) attempts.push(await prepare())
    const sent = []
    for (const { send, check } of attempts) {
      const before = await countStalled()
      await stall(++nth)
      let answered = false
      const answer = send().finally(() => (answered = true))
      const hasStalled = async () => (await countStalled()) > before
      await eventually("it stalls or answers", async () => answered || (await hasStalled()))
      isPastLast = answered
      // A subscriber's write holds up no answer.
      sent.push({ nth, answer, check, statuses: isPastLast ? [200] : [200, 503] })
      if (isPastLast) break
    }
    if (!isPastLast || sent.length > 1) await kill("children/medusa")
    await stall(0)
    await sql(`select pg_terminate_backend(pid) ${STALLED}`)

    await eventually("the shop is open", isOpen)
    for (const { nth, answer, check, statuses } of sent) {
      expect(statuses, `write ${nth}`).toContain((await answer).status)
      await check()
    }
    if (isPastLast) return nth - 1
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

test("a checkout that is killed at any write makes one order when it is sent again", async () => {
  const kills = await killAtEachWrite(async () => {
    const unit = await desk.stocked(1)
    const key = randomUUID()
    const send = () => checkout(admin.store, [line(unit)], { key })
    async function check() {
      expect(await desk.read(done(await send()))).toMatchObject({ status: "new", total: 1250 })
      expect(await sql(`select from order_line_item where variant_id = '${unit.id}'`)).toHaveLength(
        1,
      )
    }
    return { send, check }
  })

  expect(kills).toBeGreaterThan(0)
})

test("a confirmation that is killed at any write holds its unit once when it is sent again", async () => {
  const kills = await killAtEachWrite(async () => {
    const unit = await desk.stocked(1)
    const order = await desk.place([line(unit)])
    const send = () => desk.step(order, "confirmed")
    async function check() {
      expect(done(await send()).status).toBe("confirmed")
      expect(await unit.level()).toEqual([1, 1])
    }
    return { send, check }
  }, AT_THE_DESK)

  expect(kills).toBeGreaterThan(1)
})

test("after an order's edit is killed at any write, the units held are those of its lines", async () => {
  const kills = await killAtEachWrite(async () => {
    const unit = await desk.stocked(5)
    const order = await desk.advance(await desk.place([line(unit)]), "confirmed")
    const triple = ({ revision, items: [{ id }] }) =>
      admin.send("POST", `${DESK}/${order.id}`, { revision, items: [{ id, quantity: 3 }] })
    async function check() {
      const again = done(await triple(await desk.read(order)))
      expect(again).toMatchObject({ total: 3250, items: [{ quantity: 3 }] })
      expect(await unit.level()).toEqual([5, 3])
    }
    return { send: () => triple(order), check }
  }, AT_THE_DESK)

  expect(kills).toBeGreaterThan(1)
})

test("after a product's edit is killed at any write, the catalogue agrees with Medusa", async () => {
  const forms = productForms(admin)
  const kills = await killAtEachWrite(async () => {
    const product = await forms.create({}, [{ price: 1000 }])
    const edit = { title: `${product.title} Pro`, ...withVariant(product, 0, { price: 2000 }) }
    async function check() {
      const { title, variants } = await forms.inMedusa(product)
      await expect
        .poll(async () => (await forms.inShop(product)).body.product)
        .toMatchObject({ title, price: variants[0].prices[0].amount })
      const again = await forms.save(await forms.read(product), edit)
      expect(again).toMatchObject({ title: edit.title, variants: [{ price: 2000 }] })
    }
    return { send: () => forms.attempt(product, edit), check }
  })

  expect(kills).toBeGreaterThan(1)
})

test("SIGTERM lets a checkout in flight finish", async () => {
  const unit = await desk.stocked(1)
  await stall(1, 2)
  const inFlight = checkout(admin.store, [line(unit)])
  await eventually("it is being written", async () => (await countStalled()) > 0)

  const stopped = shop.stop("SIGTERM")

  expect([(await inFlight).status, (await stopped).code]).toEqual([200, 0])
})
