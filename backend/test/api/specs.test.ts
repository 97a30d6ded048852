import Papa from "papaparse"
import { expect, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"
import { inDatabase } from "../support/database"
import { productForms } from "../support/product-forms"
import { priceSheets } from "../support/sheets"

const admin = await signInAsOwner()
const { create, read, save, attempt, inShop } = productForms(admin)
const sheets = priceSheets(admin)

const rows = (...pairs: string[][]) => pairs.map(([name, value]) => ({ name, value }))
const shown = async (product) => (await inShop(product)).body.product.specs

test("they are tidied, shown with the standard ones first, and can be cleared", async () => {
  const specs = rows(
    ["Weight", " 190  g"],
    ["camera", "50MP"],
    ["Network", " "],
    ["DISPLAY", "6.1″"],
  )

  const product = await create({ specs })

  expect(await shown(product)).toEqual(
    rows(["Display", "6.1″"], ["Cameras", "50MP"], ["Weight", "190 g"]),
  )
  expect(await shown(await save(product, { specs: [] }))).toEqual([])
})

test.each([
  [rows(["", "190 g"]), "Each specification needs a name."],
  [rows(["Camera", "a"], ["cameras", "b"]), 'The specification "Cameras" is there twice.'],
  [rows(["Battery", "a".repeat(201)]), "Battery must be at most 200 characters."],
  [
    Array.from({ length: 31 }, (_, at) => ({ name: `${at}`, value: "a" })),
    "A product can have at most 30 specifications.",
  ],
])("a bad list is refused: %#", async (specs, message) => {
  expect(await attempt(await create(), { specs })).toMatchObject({ status: 400, body: { message } })
})

test.each([
  ["text", []],
  [[null, { name: "Cores", value: 8 }, { name: "Empty" }], rows(["Cores", "8"])],
])("of the metadata %j, what can be read is shown", async (specs, expected) => {
  expect(await shown(await admin.createProduct({ metadata: { specs } }))).toEqual(expected)
})

test("a sheet gives them to a new product, and the export has them", async () => {
  const title = unique("Sheet phone")
  const lines = [
    "Model,Storage,Price,Battery,camera,Spec: Refresh rate",
    `${title},128,50000,5000 mAh,,`,
    `${title},256,60000,,50MP,120 Hz`,
  ]

  await sheets.import(lines.join("\n"))

  const [{ specs }] = (await admin.store.get(`/store/catalog?q=${title}`)).products
  expect(specs).toEqual(
    rows(["Cameras", "50MP"], ["Battery", "5000 mAh"], ["Refresh rate", "120 Hz"]),
  )
  const exported = Papa.parse(await sheets.export("csv"), { header: true }).data
  const carried = {
    "Spec: Battery": "5000 mAh",
    "Spec: Cameras": "50MP",
    "Spec: Refresh rate": "120 Hz",
  }
  expect(exported.filter(({ Model }) => Model === title)).toMatchObject([carried, carried])
})

async function phoneWith(...pairs: string[][]) {
  const product = await create({ specs: rows(...pairs) }, [
    { options: { Storage: "128GB" }, price: 500 },
    { options: { Storage: "256GB" }, price: 600 },
  ])
  const sheetOf = (headers: string, first: string, second = "") =>
    [
      `Model,Storage,Price,${headers}`,
      `${product.title},128,500,${first}`,
      `${product.title},256,600,${second}`,
    ].join("\n")
  return { product, sheetOf }
}

test("a sheet changes those of the shop's products, once, and can be undone", async () => {
  const before = [
    ["Battery", "4000 mAh"],
    ["Weight", "190 g"],
    ["SIM", "Dual"],
  ]
  const { product, sheetOf } = await phoneWith(...before)
  const file = sheetOf("Spec: weight,Spec: SIM,Cameras", "180 g,,50MP", "180 g,,")

  const sheet = await sheets.import(file)

  expect(sheet.rows.map(({ action, specs }) => [action, specs])).toEqual([
    [
      "update",
      [
        { name: "weight", from: "190 g", to: "180 g" },
        { name: "Cameras", from: null, to: "50MP" },
      ],
    ],
    ["unchanged", undefined],
  ])
  expect(await shown(product)).toEqual(
    rows(["Cameras", "50MP"], ["Battery", "4000 mAh"], ["Weight", "180 g"], ["SIM", "Dual"]),
  )
  expect((await sheets.preview(file)).counts).toMatchObject({ update: 0, unchanged: 2 })

  await sheets.undo(sheet)
  expect(await shown(product)).toEqual(rows(...before))
})

test("a sheet can have nothing else, under headers as people type them", async () => {
  const { title } = await create({ specs: rows(["Network", "4G"]) })

  const sheet = await sheets.preview(
    `Model,Battery,spec:Weight,Display,Spec: Network\n${title},5000,190 g,N/A,-`,
  )

  expect(sheet.rows).toMatchObject([{ action: "update", price: null }])
  expect(sheet.rows[0].specs).toEqual([
    { name: "Battery", from: null, to: "5000" },
    { name: "Weight", from: null, to: "190 g" },
  ])
})

test("two of the dashboard's rows with like names both outlive a sheet", async () => {
  const specs = rows(["Port", "USB-C"], ["Ports", "2"])
  const product = await admin.createProduct({ metadata: { specs } })

  await sheets.import(`Model,Battery\n${product.title},5000 mAh`)

  expect(await shown(product)).toEqual([...rows(["Battery", "5000 mAh"]), ...specs])
})

test("a row that adds a configuration can give them too", async () => {
  const { product } = await phoneWith()

  await sheets.import(`Model,Storage,Price,Battery\n${product.title},512,700,5000 mAh`)

  expect(await shown(product)).toEqual(rows(["Battery", "5000 mAh"]))
})

test.each([
  ["a plain header", "Network", "5G", "", undefined],
  ["rows that disagree", "Spec: Network", "5G", "4G LTE", "line 3 has another"],
  [
    "too long a value",
    "Spec: Network",
    "a".repeat(201),
    "",
    "its value has more than 200 characters",
  ],
])("the owner's words are not replaced by %s", async (_, header, first, second, cause) => {
  const { product, sheetOf } = await phoneWith(["Network", "4G LTE"])

  const [row] = (await sheets.import(sheetOf(header, first, second))).rows

  expect([row.action, row.note]).toEqual([
    "unchanged",
    cause && `Network stays as it is: ${cause}.`,
  ])
  expect(await shown(product)).toEqual(rows(["Network", "4G LTE"]))
})

test("what somebody has changed since is left alone, by applying and by undoing", async () => {
  const { product, sheetOf } = await phoneWith(["Battery", "1"])
  const type = async (value: string) =>
    save(await read(product), { specs: rows(["Battery", value]) })
  const stale = await sheets.preview(sheetOf("Spec: Battery", "2"))
  await type("3")

  expect((await sheets.apply(stale)).rows[0].left).toBe(
    "Battery has changed to 3 since the preview.",
  )

  const applied = await sheets.import(sheetOf("Spec: Battery", "2"))
  await type("4")

  expect((await sheets.undo(applied)).rows[0].left).toBe(
    "Battery has changed to 4 since this sheet.",
  )
  expect(await shown(product)).toEqual(rows(["Battery", "4"]))
})

test("a sheet can't take a product past the most specifications", async () => {
  const { sheetOf } = await phoneWith(...Array.from({ length: 30 }, (_, at) => [`Row ${at}`, "a"]))

  const {
    rows: [row],
  } = await sheets.import(sheetOf("Battery", "5000 mAh"))

  expect(row.left).toBe("A product can have at most 30 specifications.")
})

test("importing the export changes none, however the dashboard wrote them", async () => {
  const specs = rows(["Two  words", "one\ntwo"], ["Long", "word ".repeat(80)], ["Sum", "=1+1"])
  const { id, title } = await admin.createProduct()
  // Stored before Medusa's routes kept the form's limits.
  await inDatabase(
    process.env.TEST_SHOP_FOLDER!,
    `update product set metadata = '${JSON.stringify({ specs })}' where id = '${id}'`,
  )
  const [header, ...lines] = Papa.parse(await sheets.export("csv")).data

  const sheet = await sheets.preview(
    Papa.unparse([header, ...lines.filter((line) => line.includes(title))]),
  )

  expect(sheet.rows.map(({ action, note }) => [action, note])).toEqual([["unchanged", undefined]])
})
