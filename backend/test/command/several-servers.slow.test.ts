import { randomUUID } from "node:crypto"
import { Redis } from "ioredis"
import { Client } from "pg"
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest"
import { newCustomer, whoIs } from "../support/accounts"
import { signInAsOwner, type Admin } from "../support/admin"
import { clusterUrl, inDatabase } from "../support/database"
import { deskOf } from "../support/desk"
import { expectFurnished, furnish } from "../support/furnish"
import { checkout, line } from "../support/orders"
import { startRedis } from "../support/redis"
import { startS3 } from "../support/s3"
import {
  gadgethub,
  OWNER,
  removeFolder,
  scratchFolder,
  startShop,
  type RunningShop,
} from "../support/shop"

const folders = [scratchFolder(), scratchFolder()]
let s3, redis, env
let shops: RunningShop[] = []
let one: Admin, other: Admin

const inTurn = (times: number, work) =>
  Promise.all(Array.from({ length: times }, (_, at) => work(at % 2 ? one : other, at)))

beforeAll(async () => {
  ;[s3, redis] = await Promise.all([startS3(`${folders[0]}/s3`), startRedis()])
  const database = `shared_${randomUUID().slice(0, 8)}`
  await inDatabase(process.env.TEST_SHOP_FOLDER!, `create database ${database}`)
  const DATABASE_URL = new URL(database, clusterUrl(process.env.TEST_SHOP_FOLDER!)).href
  env = { ...OWNER, ...s3.env, ...redis.env, DATABASE_URL, GADGETHUB_SECRET: randomUUID() }
  shops = await Promise.all(
    folders.map((cwd) => startShop({ cwd, env, args: ["start", "--no-demo"] })),
  )
  ;[one, other] = await Promise.all(
    shops.map(({ url }) => signInAsOwner(url, OWNER.ADMIN_EMAIL, OWNER.ADMIN_PASSWORD)),
  )
})

afterAll(async () => {
  await Promise.all(shops.map((shop) => shop.stop()))
  await Promise.all([s3?.stop(), redis?.stop()])
  folders.forEach(removeFolder)
})

test("started together, they migrate once and make one of everything", async () => {
  expect(shops.filter((shop) => shop.output().includes("Migrating"))).toHaveLength(1)
  for (const kind of ["stores", "regions", "sales-channels", "api-keys", "users"]) {
    expect([kind, (await other.get(`/admin/${kind}`)).count]).toEqual([kind, 1])
  }
})

test("a session from one holds on the other, and ends on both", async () => {
  const { api, id } = await newCustomer(one.store)
  const elsewhere = other.store.browser(new Map(api.cookies))
  expect(await whoIs(elsewhere)).toMatchObject({ id })

  await api.delete("/auth/session")

  expect(await whoIs(elsewhere)).toBeNull()
})

test("a price that is changed on one shows on both cached pages", async () => {
  const product = await one.createProduct({ price: 41_000 })
  const pages = () =>
    inTurn(2, ({ store }) => store.get(`/products/${product.handle}`).catch(String))
  const both = (text) => [expect.stringContaining(text), expect.stringContaining(text)]
  await expect.poll(pages).toEqual(both("41,000"))

  await other.setPrice(product, product.variants[0], 42_000)

  await expect.poll(pages).toEqual(both("42,000"))
})

test("one key makes one order, and the last unit is sold once", async () => {
  const unit = await deskOf(one).stocked(1)
  const key = randomUUID()
  const repeats = await inTurn(6, ({ store }) => checkout(store, [line(unit)], { key }))
  expect(repeats.map(({ body }) => body.order.id)).toEqual(Array(6).fill(repeats[0].body.order.id))

  const orders = await inTurn(6, (admin) => deskOf(admin).place([line(unit)]))
  const answers = await inTurn(6, (admin, at) => deskOf(admin).step(orders[at], "confirmed"))

  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409])
  expect(await unit.level()).toEqual([1, 1])
})

test("guesses at a password are counted together", async () => {
  const guess = { email: "guessed@example.com", password: "not-the-one" }

  const answers = await inTurn(14, ({ store }) =>
    store.send("POST", "/store/account/sign-in", guess),
  )

  expect(answers.filter(({ status }) => status === 429)).toHaveLength(4)
})

test("a scheduled job runs on one of them", async () => {
  const [database, queues] = [new Client(env.DATABASE_URL), new Redis(env.REDIS_URL)]
  onTestFinished(() => Promise.all([database.end(), queues.quit()]))
  await database.connect()
  await database.query(`
    create table runs ();
    create function note_run() returns trigger language plpgsql
      as 'begin insert into runs default values; return null; end';
    create trigger note_run after insert on catalog_change
      for each row when (new.kind = 'everything') execute function note_run()`)
  const runs = async () => (await database.query("select from runs")).rowCount
  const delayed = "bull:medusa-workflows-jobs:delayed"
  const waiting = (await queues.zrange(delayed, 0, "-1")).filter((id) => id.includes("reconcile"))
  expect(waiting).toHaveLength(1)

  // Its hour has come.
  await queues.zadd(delayed, 0, waiting[0])

  await expect.poll(runs).toBe(1)
  // Jobs are taken in turn, and a new product is listed only by a later one.
  await other.createProduct()
  expect(await runs()).toBe(1)
  await database.query("drop function note_run cascade; drop table runs")
})

test("while Redis is away pages are served and writes refused, and all goes on after", async () => {
  const product = await one.createProduct({ price: 5000 })
  const items = [line(product.variants[0])]
  const health = () => inTurn(2, async ({ send }) => (await send("GET", "/health")).status)

  await redis.stop()

  expect(await health()).toEqual([503, 503])
  expect(await other.store.get(`/products/${product.handle}`)).toContain(product.title)
  expect(await checkout(one.store, items)).toMatchObject({
    status: 503,
    body: { message: expect.stringContaining("Redis doesn't answer") },
  })

  redis = await startRedis(redis.port)

  await expect.poll(health).toEqual([200, 200])
  await one.setPrice(product, product.variants[0], 6000)
  await expect.poll(() => other.store.get(`/products/${product.handle}`)).toContain("6,000")
  expect((await checkout(other.store, items)).body.order.total).toBe(6250)
})

test("a backup moves the shop from S3 and DATABASE_URL to one machine's disk, and back", async () => {
  const made = await furnish(shops[0].url, one)
  const cwd = scratchFolder()
  onTestFinished(() => removeFolder(cwd))
  const succeeds = async (args, launch) => {
    const { code, output } = await gadgethub(args, launch).ended
    expect(code, output).toBe(0)
  }
  await succeeds(["backup", `${cwd}/from-s3`], { cwd: folders[1], env })
  await Promise.all(shops.map((shop) => shop.stop()))

  await succeeds(["restore", "from-s3"], { cwd })
  await succeeds(["backup", "from-disk"], { cwd })
  shops = [await startShop({ cwd })]
  expect(await expectFurnished(shops[0].url, made)).toMatch(/^\/static\//)
  await shops[0].stop()

  const bucket = await startS3(`${cwd}/another-s3`)
  onTestFinished(bucket.stop)
  const moved = { cwd: folders[0], env: { ...env, ...bucket.env } }
  await succeeds(["restore", `${cwd}/from-disk`, "--force"], moved)
  shops = [await startShop(moved)]
  expect(await expectFurnished(shops[0].url, made)).toContain(bucket.env.S3_FILE_URL)
})
