import { readFileSync, writeFileSync } from "node:fs"
import path from "node:path"
import * as fc from "fast-check"
import readExcelFile from "read-excel-file/node"
import { afterAll, beforeEach, expect, test } from "vitest"
import { eventually } from "../support/api"
import { inDatabase } from "../support/database"
import { productForms } from "../support/product-forms"
import { emptyShop } from "../support/sheets"
import { gadgethub } from "../support/shop"

const { cwd, admin, sheets, killAndStart, remove } = await emptyShop()
const forms = productForms(admin)
afterAll(remove)

async function emptyTheShop() {
  const { products } = await admin.get("/admin/products?fields=id&limit=100")
  await admin.post("/admin/products/batch", { delete: products.map(({ id }) => id) })
}
beforeEach(emptyTheShop)

const [RUNS, LENGTH] = process.env.TEST_ALL ? [2, 12] : [1, 3]

const AWKWARD = [
  ...["=SUM(A1)", "+92 Cover", "-1", "@home", "'=quoted", 'The "Big", One; 6.7"', "Total"],
  ...["سام سنگ ۱۵", "Galaxy A06 4/64", "iPhone 16 Non-PTA (Used)", "Samsung", "Model", "007"],
]
const optional = (values) => fc.option(values, { nil: null, freq: 3 })
const variants = fc.record({
  price: fc.integer({ min: 1, max: 2_000_000 }),
  stock: optional(fc.nat(2000)),
  sold_out: fc.boolean(),
  pta_status: fc.constantFrom(null, "approved", "not_approved"),
  condition: fc.constantFrom(null, "new", "used", "open_box"),
  warranty: optional(fc.constantFrom("1 year", "=7 days")),
})
const CHOICES = [
  [{}],
  [{ color: "Black" }, { color: "نیلا" }],
  [{ options: { RAM: "8GB", Storage: "256GB" } }, { options: { RAM: "12GB", Storage: "1TB" } }],
  ["iPhone 15", "iPhone 15+"].map((Fits) => ({ options: { Fits }, color: "Clear" })),
]
const products = fc.record({
  title: fc.constantFrom(...AWKWARD),
  brand: fc.constantFrom(null, "samsung", "iphone"),
  category: fc.constantFrom("phone", "gadget"),
  hidden: fc.boolean(),
  choices: fc.constantFrom(...CHOICES),
  values: fc.tuple(variants, variants),
})

/** Every product as its form has it, without the ids and shades that a sheet doesn't keep. */
async function contents() {
  const ids = new Set((await sheets.lines()).map(({ product_id }) => product_id))
  const all = await Promise.all([...ids].map((id) => forms.read({ id })))
  const described = all.map(({ title, brand, category, hidden, variants }) =>
    JSON.stringify([title, brand, category, hidden, variants.map((v) => ({ ...v, id: null }))]),
  )
  return described.sort()
}

test.each(["csv", "xlsx"])(
  "an export as %s changes nothing in its own shop, and rebuilds an empty one",
  async (format) => {
    const catalogues = fc.array(products, { minLength: LENGTH, maxLength: LENGTH })
    await fc.assert(
      fc.asyncProperty(catalogues, async (catalogue) => {
        await emptyTheShop()
        for (const { choices, values, ...fields } of catalogue) {
          await forms.create(
            fields,
            choices.map((choice, at) => ({ ...choice, ...values[at] })),
          )
        }
        const before = await contents()
        const [file, fields] = [await sheets.export(format), { name: `prices.${format}` }]

        const { rows } = await sheets.preview(file, fields)
        expect(rows.map(({ action }) => action)).toEqual(
          catalogue.flatMap(({ choices }) => choices.map(() => "unchanged")),
        )
        await emptyTheShop()
        await sheets.import(file, fields)
        expect(await contents()).toEqual(before)
      }),
      { seed: format.length, numRuns: RUNS, endOnFailure: true },
    )
  },
)

test("the command exports for Excel, previews, and applies only when told to", async () => {
  const command = async (...args) => (await gadgethub(args, { cwd }).ended).output
  const [csv, xlsx] = ["prices.csv", "prices.xlsx"].map((name) => path.join(cwd, name))
  await forms.create({ title: "=SUM(A1) فون" }, [{ price: 1000 }])

  await command("export", "prices.csv")
  await command("export", "prices.xlsx")
  expect(readFileSync(csv, "utf8")).toMatch(/^\ufeffBrand,Model,.*\r\n,"'=SUM\(A1\) فون",/)
  expect((await readExcelFile(xlsx))[0].data[1][1]).toBe("=SUM(A1) فون")

  writeFileSync(csv, "Model,Dealer Price,Retail Price\n=SUM(A1) فون,900,1100")
  expect(await command("import", csv)).toContain('"Dealer Price" or "Retail Price"? Say so with')
  const flags = ["--column", "price=Dealer Price", "--markup", "50"]
  expect(await command("import", csv, ...flags)).toContain("Rs. 1,000 → Rs. 950")
  expect(await sheets.lines()).toMatchObject([{ price: 1000 }])
  expect(await command("import", csv, "--apply")).toContain("0 new, 1 updated")
  expect(await sheets.lines()).toMatchObject([{ price: 900 }])
  expect(await command("import", csv, "--category", "toys")).toContain('no category "toys"')
  writeFileSync(csv, "Zarbaf,\nModel,Price\n=SUM(A1) فون,990")
  expect(await command("import", csv)).toMatch(/Not used: line 1, "Zarbaf".*--answer "zarbaf=/s)
  expect(await command("import", csv, "--answer", "zarbaf=ordinary")).toContain("1 updated")
  expect(await command("import", "none.csv")).toContain("none.csv can't be read")
})

test("killed halfway, a sheet leaves whole products only, and applying again finishes it", async () => {
  const models = Array.from({ length: 6 }, (_, at) => `Reno ${10 + at}`)
  const lines = models.flatMap((model) => [`${model} 8/128,50000,3`, `${model} 8/256,60000,4`])
  const sheet = await sheets.preview(["Model,Price,Stock", ...lines].join("\n"))
  const whole = (some) =>
    some.flatMap((title) => [
      { title, price: 50_000, stock: 3 },
      { title, price: 60_000, stock: 4 },
    ])

  // The fourth product's write hangs, when its prices and stock have been written already.
  const sql = (text) => inDatabase(cwd, text)
  const hanging = "from pg_stat_activity where wait_event = 'PgSleep'"
  await sql(`
    create function hang() returns trigger language plpgsql
      as 'begin perform pg_sleep(600); return new; end';
    create trigger hang after insert on product
      for each row when (new.title = '${models[3]}') execute function hang()`)
  expect(await admin.send("POST", `/admin/price-sheets/${sheet.id}/apply`)).toMatchObject({
    status: 202,
    body: { sheet: { status: "running" } },
  })
  await eventually("it hangs", async () => (await sql(`select ${hanging}`)).length > 0)
  await killAndStart()
  await sql(`select pg_terminate_backend(pid) ${hanging}; drop function hang cascade`)

  expect(await sheets.read(sheet)).toMatchObject({ status: "failed", progress: { done: 3 } })
  expect(await sheets.lines()).toMatchObject(whole(models.slice(0, 3)))

  expect(await sheets.apply(sheet)).toMatchObject({ status: "applied", counts: { left: 0 } })
  expect(await sheets.lines()).toMatchObject(whole(models))
  await expect.poll(async () => (await admin.store.get("/store/catalog")).count).toBe(6)
  const { variants } = await admin.get("/admin/product-variants?fields=*prices,*inventory_items")
  expect(variants.map((each) => [each.prices.length, each.inventory_items.length])).toEqual(
    lines.map(() => [1, 1]),
  )
})
