// What the shop remembers between sheets. The rules of matching are tested beside their code.
import { expect, test } from "vitest"
import { Migration20261231120000 } from "../../../src/modules/price-sheets/migrations/Migration20261231120000"
import { signInAsOwner, unique } from "../support/admin"
import { inDatabase } from "../support/database"
import { productForms } from "../support/product-forms"
import { priceSheets, told } from "../support/sheets"

const admin = await signInAsOwner()
const sheets = priceSheets(admin)
const forms = productForms(admin)

const sku = unique("SM").replace(" ", "-").toUpperCase()
const { title, variants } = await forms.create({ title: unique("Lumen 9"), brand: "vivo" }, [
  { price: 50_000, sku },
])

test("a match by hand is remembered for the same words, until it is taken back", async () => {
  const name = unique("X931")
  const file = `Model,Price\n${name},51000`
  const matched = `update ${title} 51000`
  const match = async (variant_ids) =>
    sheets.revise(await sheets.preview(file), { match: { row: 0, variant_ids } })

  expect((await match([variants[0].id])).rows.map(told)).toEqual([matched])
  expect((await sheets.paste(`${name.toUpperCase()} 51k`)).rows.map(told)).toEqual([matched])
  expect((await sheets.paste(`*Covers*\n${name} 510`)).rows).toMatchObject([{ action: "skip" }])
  expect((await match([])).rows.map(told)).toEqual([`create ${name} 51000`])
  await expect(match(["variant_none"])).rejects.toThrow("not in the shop")
})

test("a heading is asked about once, and its answer is remembered until it is taken back", async () => {
  const heading = unique("Stock")
  const list = `Hello\n*${heading}*\n${title} 49000`
  const first = await sheets.paste(list)
  const [{ key }] = first.questions
  const answer = (value) => sheets.revise(first, { answers: { [key]: value } })

  expect(first).toMatchObject({
    rows: [{ action: "skip", problem: expect.stringContaining(heading) }],
    unread: [
      { line: 1, text: "Hello" },
      { line: 2, text: heading },
    ],
  })
  expect((await answer("ordinary")).rows.map(told)).toEqual([`update ${title} 49000`])
  expect(await sheets.paste(list)).toMatchObject({ counts: { update: 1 }, unread: [{ line: 1 }] })
  expect((await sheets.paste(list, { answers: { [key]: "non_pta" } })).counts.skip).toBe(1)
  expect((await answer(null)).questions).toMatchObject([{ key, answer: null }])
  await expect(answer("cheap")).rejects.toThrow("An answer is ordinary")
  await expect(answer("category:boats")).rejects.toThrow("The shop has no category")
})

test("a SKU finds its product in a list and for staff, and not for shoppers", async () => {
  const q = sku.toLowerCase()
  const titles = ({ products }) => products.map((product) => product.title)

  expect((await sheets.paste(`${q} 51000`)).rows.map(told)).toEqual([`update ${title} 51000`])
  expect(await sheets.lines(q)).toMatchObject([{ title }])
  expect(titles(await admin.get(`/admin/catalog?q=${q.slice(0, -1)}`))).toEqual([title])
  const { count, left_out } = await admin.store.get(`/store/catalog?q=${q}`)
  expect(left_out.length > 0 ? "only the nearest" : count).toBeOneOf(["only the nearest", 0])
})

test("a preview that was stored in format 1 is worked out again with its headings", async () => {
  const sheet = await sheets.paste(`*Non PTA*\n${title} 30000\nDelivery 500`)
  const heading = { pta_status: "not_approved" }
  const entries = [
    { line: 2, cells: { model: title, price: "30000" }, heading, maybeChatter: false },
    { line: 3, cells: { model: "Delivery", price: "500" }, heading, maybeChatter: true },
  ]
  const migration = new Migration20261231120000()
  migration.up()

  await inDatabase(
    process.env.TEST_SHOP_FOLDER,
    `update price_sheet set source = '${JSON.stringify({ entries, keys: ["key"] })}' where id = '${sheet.id}';
     ${migration.getQueries()[1]} and id = '${sheet.id}'`,
  )

  expect((await sheets.revise(sheet, {})).rows).toEqual(sheet.rows)
})
