import Papa from "papaparse"
import { expect, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"
import { productForms } from "../support/product-forms"
import { priceSheets } from "../support/sheets"

const admin = await signInAsOwner()
const { create, save, attempt, inShop } = productForms(admin)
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
