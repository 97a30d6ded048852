import { strToU8, unzipSync, zipSync } from "fflate"
import { describe, expect, test } from "vitest"
import writeExcelFile from "write-excel-file/node"
import { signInAsOwner, unique } from "../support/admin"
import { priceSheets, told } from "../support/sheets"

const sheets = priceSheets(await signInAsOwner())

const model = unique("فون")
const HEADER = ["Brand", "Model", "RAM", "Storage", "Price", "Stock"]
const ROWS = [
  ["Oppo", model, "6GB", "128GB", 41_500, 3],
  ["Oppo", model, "12GB", "1TB", 124_999, 1200],
]
const RESULT = [
  { action: "create", title: model, choice: "6GB / 128GB", price: 41_500, stock: 3 },
  { action: "create", title: model, choice: "12GB / 1TB", price: 124_999, stock: 1200 },
]

const csv = (rows = [HEADER, ...ROWS], comma = ",", end = "\n") =>
  rows.map((row) => row.join(comma)).join(end)
const workbook = (...tabs) =>
  writeExcelFile(tabs.map(([sheet, data]) => ({ sheet, data }))).toBuffer()
const XLSX = { name: "rates.xlsx" }

async function refusal(content, fields?) {
  const { status, body } = await sheets.upload(content, fields)
  expect(status).toBe(400)
  return body.message
}

describe("a sheet gives the same rows", () => {
  test.each(
    Object.entries({
      "as it is": csv(),
      "with semicolons": csv(undefined, ";"),
      "with tabs": csv(undefined, "\t"),
      "with a byte-order mark and Windows' line ends": `\ufeff${csv(undefined, ",", "\r\n")}\r\n`,
      "with a Mac's old line ends": csv(undefined, ",", "\r"),
      "as Excel's Unicode text": Buffer.from(`\ufeff${csv(undefined, "\t", "\r\n")}`, "utf16le"),
      "under Excel's own separator line": `sep=;\n${csv(undefined, ";")}`,
      "with a title, empty rows and a total": csv([
        ["Hafeez Centre rates", "Monday"],
        [],
        HEADER,
        ROWS[0],
        ["", "", "", "", "", ""],
        HEADER,
        ROWS[1],
        ["Total", "", "", "", 166_499, 1203],
      ]),
      "with other headers, in another order, among unknown ones": csv([
        ["Sr #", " QTY ", "rate (Rs)", "ROM", "Ram (GB)", "Item", "Make", "Remarks"],
        [1, "3 pcs", '"Rs. 41,500/-"', 128, 6, model, "OPPO", "hot"],
        [2, '"1,200"', '"1,24,999"', "1 tb", 12, model, "oppo", ""],
      ]),
      "with the configuration in the name, and the brand as a heading": [
        "Model Name;Price;Quantity",
        "OPPO;;",
        `${model} (6+128);41.5k;3`,
        `${model} 12GB 1TB;124,999;1 200`,
      ].join("\n"),
    }),
  )("%s", async (_, content) => {
    expect((await sheets.preview(content)).rows).toMatchObject(RESULT)
  })

  test("as a workbook with a cover, under the lines that Excel shows", async () => {
    const file = await workbook(
      ["Cover", [["Ask for Bilal", "Shop 12"]]],
      ["Rates", [["Monday"], [], HEADER, ROWS[0], [], ROWS[1]]],
    )

    const { rows } = await sheets.preview(file, XLSX)

    expect(rows).toMatchObject(RESULT)
    expect(rows.map(({ line }) => line)).toEqual([4, 6])
  })

  test("as a workbook with a tab for each brand", async () => {
    const tab = (name, price) => [name, [HEADER.slice(1), [model, 8, 256, price]]]

    const { rows } = await sheets.preview(await workbook(tab("Vivo", 1e4), tab("Oppo", 2e4)), XLSX)

    expect(rows).toMatchObject([
      { tab: "Vivo", line: 2, action: "create", price: 10_000 },
      { tab: "Oppo", line: 2, action: "create", price: 20_000 },
    ])
  })
})

test("a row that can't be trusted is skipped with its cause, and the others go on", async () => {
  const { rows } = await sheets.preview(
    csv([
      ["Model", "Memory", "Price", "Stock"],
      [model, "4/64", "45,999"],
      [model, "Apr-64", 30_000],
      [model, "6/128", "#REF!"],
      [model, "8/256", 50_000, "some"],
      [model, "12/256", 60_000],
    ]),
  )

  expect(rows.map(({ line, problem }) => [line, problem])).toEqual([
    [2, expect.stringContaining("A comma has cut")],
    [3, expect.stringContaining("into a date")],
    [4, '"#REF!" is not a price.'],
    [5, expect.stringContaining("Stock must be a whole number")],
    [6, undefined],
  ])
  expect(told(rows[4])).toBe(`create ${model} 12GB / 256GB 60000`)
})

describe("the column of prices", () => {
  test("is asked for once where two could be it, and can be asked for again", async () => {
    const [dealer, retail] = [unique("Dealer price"), unique("Retail price")]
    const file = `Model,${dealer},${retail}\n${model},40000,45000`
    const question = { status: 422, body: { field: "price", candidates: [dealer, retail] } }
    const price = async (fields?) => (await sheets.preview(file, fields)).rows[0].price

    expect(await sheets.upload(file)).toMatchObject(question)
    expect([await price({ columns: { price: retail } }), await price()]).toEqual([45_000, 45_000])
    expect(await sheets.upload(file, { columns: { price: "?" } })).toMatchObject(question)
    expect([await price({ columns: { price: dealer } }), await price()]).toEqual([40_000, 40_000])
  })

  test("is asked for where no header says so", async () => {
    const { body } = await sheets.upload(`Model,Shelf,Monday\n${model},B,45000`)

    expect(body).toMatchObject({ code: "choose_column", candidates: ["Monday"] })
  })

  test("must be one that the sheet has", async () => {
    expect(await refusal(csv(), { columns: { price: "Cost" } })).toContain('no column "Cost"')
  })
})

describe("a refusal names its cause", () => {
  const many = (count) => Array.from({ length: count }, (_, at) => [`${model} ${at}`, "call"])

  test.each([
    ["an old code page", Buffer.from("Model,Price\nCafé,100", "latin1"), '"CSV UTF-8"'],
    ["an empty file", "", "no header"],
    ["a header alone", "Model,Price", "no rows"],
    ["no column of prices", `Brand,Model\nOppo,${model}`, "no column of prices"],
    ["an open quotation", 'Model,Price\n"A,100\nB,200', "Line 2 has a quotation mark"],
    ["20,001 rows", csv([["Model", "Price"], ...many(20_001)]), "at most 20,000 rows"],
  ])("%s", async (_, content, cause) => {
    expect(await refusal(content)).toContain(cause)
  })

  test("but 20,000 rows are taken", async () => {
    const { counts } = await sheets.preview(csv([["Model", "Price"], ...many(20_000)]))

    expect(counts.skip).toBe(20_000)
  })

  test("more than 10 MB", async () => {
    const { body } = await sheets.upload(Buffer.alloc(10 * 2 ** 20 + 1, "a"))

    expect(body.message).toContain("at most 10 MB")
  })

  test("another kind of file", async () => {
    expect(await refusal("%PDF-1.7\n", { name: "rates.pdf" })).toContain("no CSV or XLSX file")
  })

  test("a workbook that is cut short, or unpacks to too much", async () => {
    const file = await workbook(["Rates", [HEADER, ...ROWS]])
    const padding = strToU8(" ".repeat(51 * 2 ** 20))
    const swollen = zipSync({ ...unzipSync(file), "xl/padding.xml": padding })

    expect(await refusal(file.subarray(0, -200), XLSX)).toContain("can't be opened as a workbook")
    expect(await refusal(swollen, XLSX)).toContain("unpacks to more than 50 MB")
  })

  test.each([
    [{ markup: "a little" }, "A markup is rupees"],
    [{ category: "boats" }, 'no category "boats"'],
    [{ columns: "Retail" }, "Must be JSON"],
  ])("the field %j", async (fields, cause) => {
    expect(await refusal(csv(), fields)).toContain(cause)
  })
})
