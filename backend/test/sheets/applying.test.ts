import { expect, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"
import { productForms } from "../support/product-forms"
import { priceSheets } from "../support/sheets"

const admin = await signInAsOwner()
const sheets = priceSheets(admin)
const forms = productForms(admin)

/** Black and Blue at 64GB, and Black at 128GB, whose stock is not counted. */
function phone() {
  const variant = (Storage, color, price, stock) => ({ options: { Storage }, color, price, stock })
  return forms.create({ title: unique("Sheet phone") }, [
    variant("64GB", "Black", 20_000, 5),
    variant("64GB", "Blue", 21_000, 2),
    variant("128GB", "Black", 30_000, null),
  ])
}

const csv = (...lines) => ["Model,Price,Stock", ...lines].join("\n")
const valuesOf = async ({ title }) =>
  (await sheets.lines(title)).map(({ price, stock }) => [price, stock])
const AS_MADE = [
  [20_000, 5],
  [21_000, 2],
  [30_000, null],
]
const reasons = ({ rows }) => rows.map(({ left }) => left)

test("a preview changes nothing, applying reaches shoppers, and undoing restores it", async () => {
  const product = await phone()
  const { title } = product
  const preview = await sheets.preview(
    csv(`${title} 64GB,22000`, `${title} 64GB Blue,,9`, `${title} 128GB,,4`),
  )
  expect(await valuesOf(product)).toEqual(AS_MADE)

  const applied = await sheets.apply(preview)

  expect(applied).toMatchObject({ status: "applied", progress: { done: 4, total: 4 } })
  expect(await valuesOf(product)).toEqual([
    [22_000, 5],
    [22_000, 9],
    [30_000, 4],
  ])
  const { variants } = (await forms.inShop(product)).body.product
  expect(variants.map(({ price }) => price)).toEqual([22_000, 22_000, 30_000])
  expect((await admin.get("/admin/price-sheets")).sheets[0]).toMatchObject({
    id: preview.id,
    applied: { by: expect.stringContaining("owner") },
  })

  expect((await sheets.undo(preview)).status).toBe("undone")
  expect(await valuesOf(product)).toEqual(AS_MADE)
})

test("a stale preview, and then its undoing, leave what somebody has changed, and say so", async () => {
  const product = await phone()
  const [black, blue] = product.variants
  const names = ["64GB Black", "64GB Blue", "128GB"]
  const preview = await sheets.preview(
    csv(...names.map((name) => `${product.title} ${name},25000`)),
  )

  await admin.setPrice(product, black, 19_000)
  expect(reasons(await sheets.apply(preview))).toEqual([
    "The price has changed to Rs. 19,000 since the preview.",
    undefined,
    undefined,
  ])
  await admin.setPrice(product, blue, 26_000)
  expect(reasons(await sheets.undo(preview))).toEqual([
    "The price has changed to Rs. 19,000 since the preview.",
    "The price has changed to Rs. 26,000 since this sheet.",
    undefined,
  ])

  expect((await valuesOf(product)).map(([price]) => price)).toEqual([19_000, 26_000, 30_000])
})

test("a row of several colours says how much of it was applied and undone", async () => {
  const product = await phone()
  const [black, , large] = product.variants
  const preview = await sheets.preview(
    csv(`${product.title} 64GB,25000`, `${product.title} 128GB,31000`),
  )
  const results = ({ changed, rows }) => [
    changed,
    ...rows.map(({ outcome, left }) => [outcome, left]),
  ]
  await admin.setPrice(product, black, 19_000)
  await admin.setPrice(product, large, 31_000)

  expect(results(await sheets.apply(preview))).toEqual([
    1,
    ["partly", "The price has changed to Rs. 19,000 since the preview."],
    ["already", undefined],
  ])
  expect(results(await sheets.undo(preview))).toEqual([
    1,
    [undefined, undefined],
    ["already", undefined],
  ])
  expect((await valuesOf(product)).map(([price]) => price)).toEqual([19_000, 21_000, 31_000])
})

test.each([[[0, 1, 2]], [[1, 0, 2]], [[2, 0, 1]]])(
  "undoing three sheets in the order %j ends at the first price and count",
  async (order) => {
    const product = await phone()
    const applied = []
    for (const cells of ["22000,6", "24000,7", "22000,8"]) {
      applied.push(await sheets.import(csv(`${product.title} 64GB Black,${cells}`)))
    }

    for (const at of order) await sheets.undo(applied[at])

    expect(await valuesOf(product)).toEqual(AS_MADE)
  },
)

test("a steep row that was not ticked is left alone, with its stock", async () => {
  const product = await phone()
  const rows = ["64GB Black,200,9", "64GB Blue,42000", "128GB,31000"]
  const preview = await sheets.preview(csv(...rows.map((row) => `${product.title} ${row}`)))

  const applied = await sheets.apply(preview, { steep_rows: [1] })

  expect(reasons(applied)).toEqual(["This steep change was not ticked.", undefined, undefined])
  expect(await valuesOf(product)).toEqual([
    [20_000, 5],
    [42_000, 2],
    [31_000, null],
  ])
})

test("the preview, the table and the form know of a sale, a used phone and a sold-out mark", async () => {
  const product = await forms.create({ title: unique("Seen phone") }, [
    { options: { Storage: "64GB" }, price: 20_000, stock: 0, sold_out: true },
    { options: { Storage: "128GB" }, price: 30_000, condition: "used" },
    { options: { Storage: "256GB" }, price: 40_000 },
  ])
  const { title, variants } = product
  const { customer_group } = await admin.post("/admin/customer-groups", { name: unique("Dealers") })
  const list = (amount, fields = {}) =>
    admin.post("/admin/price-lists", {
      ...{ title: "Sale", description: "Sale", status: "active", type: "sale", ...fields },
      prices: [{ variant_id: variants[2].id, amount, currency_code: "pkr" }],
    })
  await list(38_000)
  await list(20_000, { rules: { "customer.groups.id": [customer_group.id] } })
  await list(21_000, { ends_at: "2020-01-01" })
  const notesFor = async (...rows) =>
    (await sheets.preview(csv(...rows.map((row) => `${title} ${row}`)))).rows.map(
      ({ note }) => note,
    )

  expect(await notesFor("64GB,,3", "128GB used,29000", "256GB,41000")).toEqual([
    expect.stringContaining("stays marked as sold out"),
    "Shoppers see it as “Used”.",
    "A sale overrides this price: shoppers pay Rs. 38,000.",
  ])
  expect(await notesFor("256GB,37000")).toEqual([undefined])
  const sale = { price: 38_000, overrides: false }
  const seen = [{ sold_out: true }, { condition: "used" }, { sale }]
  expect(await sheets.lines(title)).toMatchObject(seen)
  expect((await forms.read(product)).variants).toMatchObject(seen)
  await expect
    .poll(async () => (await forms.inShop(product)).body.product.variants[2].price)
    .toBe(sale.price)
})

test("stock never falls below what confirmed orders hold", async () => {
  const product = await phone()
  const file = csv(`${product.title} 64GB Black,,1`)
  const earlier = await sheets.preview(file)
  await forms.confirmOrder(product.variants[0], 2)
  const held = "Stock can't be less than the 2 held for confirmed orders."

  expect((await sheets.preview(file)).rows[0].problem).toBe(held)
  expect(reasons(await sheets.apply(earlier))).toEqual([held])
  expect(await valuesOf(product)).toEqual(AS_MADE)
})

test("new brands, products and variants are made once, and undone unless they were changed", async () => {
  const product = await phone()
  const [brand, gone, kept] = ["Maker", "Gone", "Kept"].map(unique)
  const file = `Brand,Model,Price\n${brand},${gone},9000\n-,${kept},8000\n,${product.title} 256GB,40000`
  const [first, second] = [await sheets.preview(file), await sheets.preview(file)]
  const brands = async () => (await admin.get(`/admin/collections?title=${brand}`)).count

  await Promise.all([sheets.apply(first), sheets.apply(first)])
  expect((await sheets.apply(second)).counts.left).toBe(3)

  expect(await sheets.lines(gone)).toMatchObject([{ brand, price: 9000 }])
  expect([await brands(), (await sheets.lines(product.title)).length]).toEqual([1, 5])

  const [{ product_id, variant_id }] = await sheets.lines(kept)
  await admin.setPrice({ id: product_id }, { id: variant_id }, 8500)
  expect(reasons(await sheets.undo(first))).toEqual([
    undefined,
    "The product has been changed or sold since this sheet, and stays.",
    undefined,
  ])
  expect([await brands(), await sheets.lines(gone)]).toEqual([0, []])
  expect(await sheets.lines(kept)).toMatchObject([{ price: 8500 }])
  expect(await valuesOf(product)).toEqual(AS_MADE)
})

test("a markup is shown, applied and remembered, but only for those who ask for the last", async () => {
  const product = await phone()
  const file = csv(`${product.title} 128GB,29999`)
  const priceWith = async (markup?) =>
    (await sheets.preview(file, markup && { markup })).rows[0].price

  const preview = await sheets.revise(await sheets.preview(file), { markup: "2.5%" })
  const prices = [await priceWith("last"), await priceWith()]
  await sheets.apply(preview)
  await priceWith("0")

  expect(preview.rows).toMatchObject([{ cost: 29_999, price: 30_749 }])
  expect(prices).toEqual([30_749, 29_999])
  expect((await valuesOf(product))[2]).toEqual([30_749, null])
  expect(await priceWith("last")).toBe(29_999)
})

test("the table's changes are a sheet too, and don't overwrite what it didn't show", async () => {
  const product = await phone()
  const [black, blue] = product.variants
  const changes = [
    { variant_id: black.id, price: { from: 20_000, to: 20_500 }, stock: { from: 5, to: 0 } },
    { variant_id: blue.id, price: { from: 18_000, to: 18_500 } },
  ]

  const sheet = await sheets.ended(
    (await admin.post("/admin/price-sheets/prices", { changes })).sheet,
  )

  expect(reasons(sheet)).toEqual([undefined, expect.stringContaining("Rs. 21,000")])
  expect(await valuesOf(product)).toEqual([[20_500, 0], ...AS_MADE.slice(1)])
  await sheets.undo(sheet)
  expect(await valuesOf(product)).toEqual(AS_MADE)
})

test("a step that doesn't fit the sheet's status is refused", async () => {
  const sheet = await sheets.preview(csv(`${(await phone()).title} 128GB,31000`))
  const attempt = async (path, id = sheet.id) => {
    const { status, body } = await admin.send("POST", `/admin/price-sheets/${id}${path}`, {})
    return [status, body.message]
  }

  expect(await attempt("/undo")).toEqual([409, "This sheet has not been applied."])
  await sheets.apply(sheet)
  expect(await attempt("")).toEqual([409, "This sheet has been applied, and can't be changed."])
  await sheets.undo(sheet)
  expect(await attempt("/apply")).toEqual([409, "This sheet was undone. Upload it again."])
  expect(await attempt("/apply", "none")).toEqual([404, "There is no such sheet. Upload it again."])
})
