import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs"
import { Client } from "pg"
import { afterAll, expect, onTestFinished, test } from "vitest"
import { demoProducts } from "../../../seed/products"
import { freePort } from "../../cli/free-port"
import { newCustomer, signedIn, whoIs } from "../support/accounts"
import { signInAsOwner, type Admin } from "../support/admin"
import { eventually } from "../support/api"
import { clusterUrl, inDatabase } from "../support/database"
import { checkout, line, tokenOf } from "../support/orders"
import { lookAt } from "../support/pictures"
import {
  gadgethub,
  passwordIn,
  removeFolder,
  scratchFolder,
  startShop,
  type RunningShop,
} from "../support/shop"
import { addSlide } from "../support/slides"
import { startSmtp } from "../support/smtp"

// One shop's life, from its first start. Each test goes on from where the one before left it.

const cwd = scratchFolder()
const data = `${cwd}/.gadgethub`
const env = { PORT: String(await freePort()) }
const pidFile = `${data}/postgres/data/postmaster.pid`

let shop: RunningShop
let admin: Admin
let password: string
let own

afterAll(async () => {
  await shop?.stop()
  removeFolder(cwd)
})

const hasRows = (table: string) =>
  inDatabase(cwd, `select from ${table} limit 1`).then(
    ({ length }) => length > 0,
    () => false,
  )

test("Ctrl-C in the middle of migrating stops all that was started", async () => {
  const run = gadgethub(["start"], { cwd, env })
  await run.prints("Migrating the database…")
  await eventually("a migration has run", () => hasRows("mikro_orm_migrations"))

  const { code, output } = await run.stop()

  expect([code, output.trim().split("\n").at(-1)]).toEqual([130, "Stopped."])
  expect(existsSync(pidFile)).toBe(false)
})

test("a start that was killed while loading the demo is finished by the next", async () => {
  const run = gadgethub(["start"], { cwd, env })
  await run.prints("Loading the demo…")
  await eventually("there are products", () => hasRows("product"), 300_000)
  await run.stop("SIGKILL")

  shop = await startShop({ cwd, env })

  expect(shop.output()).toContain(`GadgetHub is open at ${shop.url}`)
  password = passwordIn(shop.output())
  admin = await signInAsOwner(shop.url, "owner@example.com", password)
  expect((await admin.store.get("/store/catalog")).count).toBe(demoProducts.length)
  expect((await admin.get("/admin/products?fields=id")).count).toBe(demoProducts.length)
})

test("no other user can read the data folder or enter the database", async () => {
  expect(statSync(data).mode & 0o066).toBe(0)
  expect(statSync(`${data}/secret`).mode & 0o077).toBe(0)
  const guess = Object.assign(clusterUrl(cwd), { password: "guess" })
  await expect(new Client(guess.href).connect()).rejects.toThrow("password authentication failed")
})

test("a slide whose file can't be removed goes all the same, with a warning", async () => {
  const slide = await addSlide(admin)
  // Not even root can unlink a folder.
  const file = slide.image_url.replace("/static", `${data}/uploads`)
  rmSync(file)
  mkdirSync(file)
  onTestFinished(() => rmSync(file, { recursive: true }))

  await admin.delete(`/admin/carousel/${slide.id}`)

  expect((await admin.get("/admin/carousel")).images).not.toContainEqual(slide)
  await expect.poll(shop.output).toMatch(/"doing":"removing an unused file".*slide/)
})

test("after a stop and a start, products, pictures and orders are all there", async () => {
  const form = new FormData()
  const [demoPicture] = readdirSync(`${data}/uploads`)
  const picture = readFileSync(`${data}/uploads/${demoPicture}`)
  form.append("files", new File([picture], "own.webp", { type: "image/webp" }))
  const url = new URL((await admin.post("/admin/uploads", form)).files[0].url).pathname
  const stored = await (await fetch(shop.url + url)).bytes()
  own = await admin.createProduct({ images: [{ url }] })
  const { order } = (await checkout(admin.store, [line(own.variants[0])])).body
  const paths = ["/store/catalog?limit=100", "/store/shop", `/store/chat-orders/${tokenOf(order)}`]
  const everything = () => Promise.all(paths.map(admin.store.get))
  const before = await everything()
  const backendUrl = readFileSync(`${data}/backend-url`, "utf8")

  expect((await shop.stop()).code).toBe(0)
  expect(existsSync(pidFile)).toBe(false)
  await expect(fetch(backendUrl)).rejects.toThrow()
  await expect(fetch(shop.url)).rejects.toThrow()
  shop = await startShop({ cwd, env })

  expect(shop.output()).not.toMatch(/Installing|Building|Migrating|demo|Password/)
  expect(await everything()).toEqual(before)
  expect((await lookAt(shop.url + url)).content).toEqual(Buffer.from(stored))
})

test("a session outlives a restart, and setting up mail locks nobody out", async () => {
  const customer = await newCustomer(admin.store)
  const smtp = await startSmtp(`${cwd}/mailbox`)
  onTestFinished(smtp.stop)

  await shop.stop()
  shop = await startShop({ cwd, env: { ...env, ...smtp.env } })

  expect((await admin.store.get("/store/shop")).shop.services.mail).toBe(true)
  for (const api of [customer.api, await signedIn(admin.store, customer.login)]) {
    expect(await whoIs(api)).toMatchObject({ id: customer.id })
  }
  expect(Object.keys(await admin.store.post("/auth/customer/emailpass", customer.login))).toEqual([
    "token",
  ])
})

test("the set-up has made one of everything, however often it ran", async () => {
  const count = async (kind: string) => (await admin.get(`/admin/${kind}`)).count
  const single = [
    "regions",
    "sales-channels",
    "stock-locations",
    "shipping-options",
    "api-keys",
    "users",
  ]

  expect(await Promise.all(single.map(count))).toEqual(single.map(() => 1))
  expect([await count("product-categories"), await count("collections")]).toEqual([6, 13])
})

test("removing the demo leaves what staff made", async () => {
  await admin.post("/admin/shop", { contacts: { whatsapp: "0300 1234567" } })
  const [{ images, variants }] = (await admin.store.get("/store/catalog?condition=used")).products
  const [unordered] = (await admin.store.get("/store/catalog?category=cover")).products
  const { order } = (await checkout(admin.store, [line(variants[0])])).body
  await admin.post(`/admin/draft-orders/${order.id}/convert-to-order`)

  const { output } = await gadgethub(["demo", "remove"], { cwd }).ended

  expect(output).toBe(`Removed ${demoProducts.length} demo products and 4 demo slides.\n`)
  await expect
    .poll(() => admin.store.get("/store/catalog"))
    .toMatchObject({ products: [{ id: own.id }] })
  const { demo, contacts } = (await admin.store.get("/store/shop")).shop
  expect([demo, ...Object.values(contacts).filter(Boolean)]).toEqual([false, "+923001234567"])
  expect((await fetch(shop.url + unordered.images[0])).status).toBe(404)
  expect((await fetch(shop.url + images[0])).status).toBe(200)
  expect((await fetch(shop.url + new URL(own.images[0].url).pathname)).status).toBe(200)
})

test("an owner can be added while the shop is stopped, and a start mends the catalogue", async () => {
  await inDatabase(cwd, "update product set title = 'Changed without an event'")
  await shop.stop("SIGTERM")

  const { output } = await gadgethub(["admin", "add", "second@example.com"], { cwd }).ended

  expect(existsSync(pidFile)).toBe(false)
  shop = await startShop({ cwd, env })
  const second = await signInAsOwner(shop.url, "second@example.com", passwordIn(output))
  await expect
    .poll(() => second.store.get("/store/catalog"))
    .toMatchObject({ products: [{ title: "Changed without an event" }] })
})
