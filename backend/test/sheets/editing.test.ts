// The shop's own export, edited and imported.
import Papa from "papaparse"
import { expect, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"
import { productForms, withVariant } from "../support/product-forms"
import { priceSheets } from "../support/sheets"

const admin = await signInAsOwner()
const sheets = priceSheets(admin)
const forms = productForms(admin)

function phone(fields = {}) {
  return forms.create(
    { title: unique("فون 7"), specs: [{ name: "Battery", value: "5000" }], ...fields },
    [
      { options: { Storage: "64GB" }, price: 20_000, stock: 5, warranty: "1 year" },
      { options: { Storage: "128GB" }, price: 30_000, stock: 2 },
    ],
  )
}

/** The products' rows of the export, by header. */
async function exported(...products) {
  const { data } = Papa.parse(await sheets.export("csv"), { header: true })
  return products.flatMap(({ title }) => data.filter(({ Model }) => Model === title))
}

const offers = async (product) =>
  (await forms.read(product)).variants.map(({ price, stock }) => [price, stock])

test("only the edited cells change, and nothing comes back that has moved or gone since", async () => {
  const [product, gone] = [await phone(), await phone()]
  const [small, large, ...others] = await exported(product, gone)
  const specs = [{ name: "Battery", value: "6000" }]
  await forms.save(product, {
    specs,
    hidden: true,
    ...withVariant(product, 0, { price: 21_000, stock: 4 }),
  })
  await admin.delete(`/admin/products/${gone.id}`)
  await forms.create({ title: gone.title }, [{ options: { Storage: "64GB" }, price: 22_000 }])
  // As a spreadsheet saves what nobody has touched.
  const resaved = { ...small, Price: "20,000.00", Model: "??? 7" }

  const { rows } = await sheets.import(
    Papa.unparse([resaved, { ...large, Price: 31_000 }, ...others]),
  )

  expect(rows.map(({ action, problem }) => problem ?? action)).toEqual([
    ...["unchanged", "update"],
    ...others.map(() => "This is no longer in the shop."),
  ])
  expect(await offers(product)).toEqual([
    [21_000, 4],
    [31_000, 2],
  ])
  expect(await forms.read(product)).toMatchObject({ title: product.title, specs, hidden: true })
})

test("edits to the name, the marks, PTA and the warranty are shown, applied and undone", async () => {
  const product = await phone()
  const [small, large] = await exported(product)
  const Model = unique("Renamed 7")
  const edits = {
    Model,
    Brand: "Oppo",
    Hidden: "yes",
    "Sold out": "Yes",
    PTA: "Non-PTA",
    Warranty: "",
  }

  const sheet = await sheets.import(
    Papa.unparse([
      { ...small, ...edits },
      { ...large, Model },
    ]),
  )

  expect(sheet.rows[0].details.map(({ name, to }) => `${name}: ${to}`)).toEqual([
    ...[`Model: ${Model}`, "Brand: Oppo", "Hidden: yes", "Sold out: yes"],
    ...["PTA: Non-PTA", "Warranty: none"],
  ])
  expect(sheet.rows[0].note).toBe("All its variants get this: Model, Brand, Hidden.")
  expect(await forms.read(product)).toMatchObject({
    ...{ title: Model, brand: "oppo", hidden: true },
    variants: [
      { sold_out: true, pta_status: "not_approved", warranty: null },
      { sold_out: false, pta_status: null },
    ],
  })
  await sheets.undo(sheet)
  expect((await forms.read(product)).revision).toBe(product.revision)
})

test("emptying Sold out on one row puts only that variant back on sale", async () => {
  const product = await phone({ sold_out: true })
  const [small, large] = await exported(product)

  await sheets.import(Papa.unparse([{ ...small, "Sold out": "" }, large]))

  const { variants } = (await forms.inShop(product)).body.product
  expect(variants.map(({ available }) => available)).toEqual([true, false])
})

test("a row that was copied with its id, or that can't be followed, is held", async () => {
  const [small, large] = await exported(await phone())
  const outcome = async (...rows) =>
    (await sheets.preview(Papa.unparse(rows))).rows.map(({ action, problem }) => problem ?? action)
  const copied = expect.stringContaining("the same ID as line")

  expect(await outcome(small, { ...small, Model: "Other 8", Price: 9000 })).toEqual([
    "unchanged",
    copied,
  ])
  expect(await outcome({ ...small, Storage: "256GB" }, { ...small, Price: 20_500 })).toEqual([
    copied,
    "update",
  ])
  expect(await outcome(small, { ...small, Price: 9000 })).toEqual([copied, copied])
  expect(await outcome({ ...small, Storage: "256GB" })).toEqual([
    expect.stringContaining("empty its ID"),
  ])
  expect(await outcome({ ...small, Storage: "256GB", ID: "" })).toEqual(["create"])
  expect(await outcome({ ...small, Hidden: "maybe" })).toEqual([
    expect.stringContaining("neither yes nor no"),
  ])
  expect(await outcome({ ...small, Model: "One 8" }, { ...large, Model: "Two 8" })).toEqual(
    [3, 2].map((line) => `It disagrees with line ${line} about the Model.`),
  )
})

test("the shop's own prices never get the remembered markup", async () => {
  const product = await phone()
  const rows = await exported(product)
  const { title } = product
  const markupOf = async (text, name?) =>
    (await sheets.preview(text, { markup: "last", name })).markup
  await sheets.paste(`${title} 64GB 19000`, { markup: "1000" })

  const markups = [
    await markupOf(Papa.unparse(rows)),
    await markupOf(Papa.unparse(rows, { columns: ["Model", "Storage", "Price"] })),
    await markupOf(`${title} 64GB Rs. 20,000\n${title} 128GB Rs. 30,000`, "own.txt"),
    await markupOf(`${title} 64GB 19000\n${title} 128GB 29000`, "theirs.txt"),
  ]
  await sheets.paste(`${title} 64GB 19000`, { markup: "0" })

  expect(markups).toEqual([null, null, null, { kind: "rupees", amount: 1000 }])
})
