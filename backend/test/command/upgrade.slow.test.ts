import { mkdirSync, readdirSync, writeFileSync } from "node:fs"
import { afterAll, expect, onTestFinished, test } from "vitest"
import { freePort } from "../../cli/free-port"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"
import { deskOf, done, historyOf, said } from "../support/desk"
import { fixture } from "../support/fixtures"
import { expectFurnished } from "../support/furnish"
import { line } from "../support/orders"
import { promotionsOn } from "../support/promotions"
import { emptyShop } from "../support/sheets"
import { gadgethub, OWNER, removeFolder, scratchFolder, startShop } from "../support/shop"

const [FURNISHED, ORDERS] = [fixture("format-1"), fixture("format-1-orders")]

const cwd = scratchFolder()
afterAll(() => removeFolder(cwd))

async function open(folder = cwd) {
  const shop = await startShop({ cwd: folder })
  onTestFinished(async () => void (await shop.stop()))
  return shop
}

test("a backup of format 1 opens whole, and is backed up before it is migrated", async () => {
  expect((await gadgethub(["restore", FURNISHED.file], { cwd }).ended).code).toBe(0)

  const shop = await open()

  expect(shop.output()).toMatch(/✓ Backing up before the upgrade.*✓ Migrating/s)
  expect(readdirSync(`${cwd}/.gadgethub/backups`)).toContainEqual(
    expect.stringMatching(/Z-before-upgrade\.tar\.gz$/),
  )
  await expectFurnished(shop.url, FURNISHED.made)
  await inDatabase(cwd, "insert into shop_migration values ('a later version', 999)")
})

test("data of a later format is refused", async () => {
  const env = { PORT: String(await freePort()) }

  const { code, output } = await gadgethub(["start"], { cwd, env }).ended

  expect(code).toBe(1)
  expect(output).toContain("gadgethub: The shop's data is in format 999, from a newer GadgetHub.")
})

test("format 1's stock, payments and IMEIs are the same, and its orders can be finished", async () => {
  const folder = scratchFolder()
  onTestFinished(() => removeFolder(folder))
  expect((await gadgethub(["restore", ORDERS.file], { cwd: folder }).ended).code).toBe(0)
  const { stock, orders, sent, summary } = ORDERS.made
  const { url } = await open(folder)
  const admin = await signInAsOwner(url, OWNER.ADMIN_EMAIL, OWNER.ADMIN_PASSWORD)
  const desk = deskOf(admin)
  async function stockOf(name: string) {
    const path = `/admin/inventory-items/${await admin.inventoryItemOf(stock[name].id)}`
    const { inventory_levels } = await admin.get(`${path}/location-levels`)
    const levels = inventory_levels.map((at) => [at.stocked_quantity, at.reserved_quantity])
    return [levels, await historyOf(admin, stock[name].id)]
  }

  // A write whose answer was lost before the upgrade is sent again after it.
  for (const { path, body } of Object.values(sent)) done(await admin.send("POST", path, body))

  // Format 1 rounded this order's total up, and so showed Rs. 1 as due.
  Object.assign(orders["one of two returned"], { total: 99_231, balance: 0 })
  for (const [name, order] of Object.entries(orders)) {
    expect.soft(await desk.read(order), name).toMatchObject(order)
  }
  expect(await desk.summary()).toMatchObject(summary)
  expect(await stockOf("phone")).toEqual([stock.phone.levels, ["35 opening"]])
  expect(await stockOf("cover")).toEqual([stock.cover.levels, ["17 opening"]])
  // One of them had gone to -1, and the other had 5.
  expect(await stockOf("at two locations")).toEqual([[[4, 3]], ["4 opening"]])

  const outcomes = async (name: string) =>
    (await desk.list({ q: orders[name].items[0].imeis[0] })).imei_history.map(
      ({ outcome }) => outcome,
    )
  expect(await outcomes("delivered with the same IMEI")).toEqual(["out", "out"])
  expect(await outcomes("all returned as faulty")).toEqual(["returned"])
  expect(await outcomes("one of two returned")).toEqual(["maybe_returned"])
  const undone = await desk.read(orders["dispatch undone in the dashboard"])
  const imeis = { [undone.items[0].id]: orders["sold at the counter"].items[0].imeis }
  expect(said(await desk.step(undone, "dispatched", { imeis }))).toMatch(/^409 .*IMEI/)

  await desk.advance(orders["reserved at a second location"], "dispatched")
  await desk.advance(orders["sent with two locations"], "cancelled")
  expect(await stockOf("at two locations")).toEqual([
    [[3, 0]],
    ["4 opening", "-3 sale", "2 cancellation"],
  ])
  const gift = done(await desk.adjust(orders["refunded in part"], "discount", 500))
  const paid = done(await desk.pay(orders["delivered with the same IMEI"], 40_250))
  expect([gift.balance, paid.balance, (await desk.summary()).unpaid.count]).toEqual([0, 0, 0])
})

test("a backup of format 2 opens whole, with its books, plans and sales", async () => {
  const folder = scratchFolder()
  onTestFinished(() => removeFolder(folder))
  const { file, made } = fixture("format-2")
  expect((await gadgethub(["restore", file], { cwd: folder }).ended).code).toBe(0)

  const { url } = await open(folder)

  await expectFurnished(url, made.furnished)
  const admin = await signInAsOwner(url, OWNER.ADMIN_EMAIL, OWNER.ADMIN_PASSWORD)
  for (const [path, answer] of Object.entries(made.answers)) {
    expect.soft(await admin.get(path), path).toMatchObject(answer)
  }
  const changes = [{ variant_id: made.on_sale, price: { from: 50_000, to: 60_000 } }]
  await admin.post("/admin/price-sheets/prices", { changes })
  const items = [{ variant_id: made.on_sale, quantity: 1 }]
  const { quote } = await admin.store.post("/store/chat-checkout/quote", { items })
  expect(quote.subtotal).toBe(54_000)
})

test("an automatic promotion of format 1 lowers no chat order until an owner lets it, and waiting mail is kept", async () => {
  const { cwd: folder, admin, killAndStart, remove } = await emptyShop()
  onTestFinished(remove)
  const product = await admin.createProduct()
  const { id } = await promotionsOn(admin).add(product, { value: 10 }, { is_automatic: true })
  const discount = async () =>
    (await deskOf(admin).read(await deskOf(admin).place([line(product.variants[0])]))).discount
  const mail = { to: "buyer@example.com" }
  mkdirSync(`${folder}/.gadgethub/mail`, { recursive: true })
  writeFileSync(
    `${folder}/.gadgethub/mail/1.json`,
    JSON.stringify({ mail, until: Date.now() + 60_000 }),
  )
  await inDatabase(
    folder,
    "delete from script_migrations where script_name like '20261231-9-%'; update shop_migration set fingerprint = 'old'",
  )

  await killAndStart()

  expect(await discount()).toBe(0)
  await admin.post(`/admin/promotion-scopes/${id}`, { carts_only: false })
  expect(await discount()).toBe(100)
  expect(await inDatabase(folder, "select payload from outbox_job")).toEqual([{ payload: mail }])
})
