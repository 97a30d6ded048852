import { readFileSync } from "node:fs"
import { strToU8, unzipSync, zipSync } from "fflate"
import { writeXlsx } from "hucre"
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
  { action: "create", title: `Oppo ${model}`, choice: "6GB / 128GB", price: 41_500, stock: 3 },
  { action: "create", title: `Oppo ${model}`, choice: "12GB / 1TB", price: 124_999, stock: 1200 },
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

test("a CSV from Excel on Windows is read with its accents and dashes", async () => {
  const name = unique("Caf")
  const file = Buffer.from(
    `Model,Price,Note\n${name}\xe9 2,900,Dealer\x92s rate \x96 today`,
    "latin1",
  )

  expect(await sheets.preview(file)).toMatchObject({
    rows: [{ action: "create", title: `${name}é 2` }],
    unread: [{ column: "Note", text: "Note: Dealer’s rate – today" }],
  })
})

describe("a workbook is read as it is shown", () => {
  const struck = { style: { font: { strikethrough: true } } }
  const xlsx = () =>
    writeXlsx({
      sheets: [
        {
          name: "Rates",
          columns: [{}, {}, {}, {}, { hidden: true }],
          rows: [
            ["Brand", "Model", "Variant", "Price", "Cost"],
            ["Itel", "A70", "4/64", 18_900, 15_000],
            [null, null, "4/128", null, 15_000],
            [null, "S24", "8/128", 20_000, 15_000],
            [null, "S24", "8/256", 21_000, 15_000],
            [null, "A50", "3/64", null, 15_000],
          ],
          merges: [
            { startRow: 1, endRow: 5, startCol: 0, endCol: 0 },
            { startRow: 1, endRow: 2, startCol: 1, endCol: 1 },
          ],
          rowDefs: new Map([[3, { hidden: true }]]),
          cells: new Map([
            ["2,3", { formula: "E3*1.435", formulaResult: 21_529.15, style: { numFmt: "#,##0" } }],
            ["4,3", { value: 21_000, ...struck }],
            ["5,3", { value: "#N/A", type: "error" }],
          ]),
        },
        {
          name: "Last month",
          hidden: true,
          rows: [
            ["Model", "Price"],
            ["Vivo Y03 4/64", 21_000],
          ],
        },
      ],
    })
  // The same cells, written by xlwt.
  const xls = () => readFileSync(`${import.meta.dirname}/../fixtures/rates.xls`)

  test.each([
    ["rates.xlsx", xlsx],
    ["rates.xls", xls],
  ])("%s: merged, rounded, hidden and struck out", async (name, file) => {
    const { rows, unread } = await sheets.preview(await file(), { name })

    expect(rows).toMatchObject([
      { line: 2, title: "Itel A70", choice: "4GB / 64GB · 2 colors", price: 18_900 },
      { line: 3, title: "Itel A70", choice: "4GB / 128GB · 2 colors", price: 21_529 },
      { line: 6, action: "skip", problem: expect.stringContaining("the error #N/A") },
    ])
    expect(unread).toMatchObject([
      { tab: "Last month", reason: "The tab is hidden." },
      { tab: "Rates", column: "Cost" },
      { tab: "Rates", line: 4, reason: "The row is hidden." },
      { tab: "Rates", line: 5, reason: "It is struck out." },
    ])
  })

  test("with a hidden heading, half a cell struck out, a comment and a formula without a value", async () => {
    const runs = [{ text: "47000", font: struck.style.font }, { text: "46500" }]
    const rows = [
      ["Model", "Price"],
      ["Oppo A60 8/128"],
      ["Oppo A60 8/256", 40_000],
      ["Vivo V40"],
      ["Used"],
      ["iPhone 15 128", 200_000],
    ]
    const cells = new Map([
      ["1,1", { richText: runs }],
      ["2,1", { value: 40_000, comment: { text: "non PTA" } }],
      ["3,1", { formula: "B2*3" }],
    ])
    const file = await writeXlsx({
      sheets: [{ name: "Sheet1", rows, cells, rowDefs: new Map([[4, { hidden: true }]]) }],
    })

    expect((await sheets.preview(file, XLSX)).rows).toMatchObject([
      { action: "update", price: 46_500 },
      { action: "skip", problem: expect.stringContaining('"non PTA"') },
      { action: "skip", problem: expect.stringContaining("#FORMULA!") },
      { action: "create", title: "iPhone 15 Used" },
    ])
  })

  test("a tab's name holds for its rows, and a tab that can't be read is named", async () => {
    const tab = (name, ...rows) => [name, rows]
    const file = await workbook(
      tab("PTA", ["Model", "Price"], ["iPhone 15 Pro Max 256", 452_000]),
      tab("Non PTA iPhones", ["Model", "Price"], ["15 Pro Max 256", 312_000]),
      tab("JV", ["Model", "Price"], ["iPhone 16 128", 330_000]),
      tab("Vivo", ["Y03 4/64", 24_500]),
    )

    const { rows, unread } = await sheets.preview(file, XLSX)

    expect(rows.map(({ action, choice }) => `${action} ${choice}`)).toEqual([
      "update 256GB · PTA approved · 3 colors",
      "update 256GB · Non-PTA · 3 colors",
      "skip ",
    ])
    expect(unread.map(({ tab, text }) => `${tab}: ${text}`)).toEqual([
      "Vivo: Vivo",
      "Vivo: Y03 4/64 · 24500",
      "JV: JV",
    ])
  })

  test("each tab's columns are asked about in turn", async () => {
    const [first, second] = [unique("DP"), unique("TP")]
    const tab = (name, header) => [
      name,
      [
        ["Model", header],
        [model, 1000],
      ],
    ]
    const file = await workbook(tab("Oppo", first), tab("Vivo", second))
    const upload = async (price?) =>
      (await sheets.upload(file, { ...XLSX, columns: { price } })).body

    expect([await upload(), await upload(first), await upload(second)]).toMatchObject([
      { candidates: [first] },
      { candidates: [second] },
      { sheet: { counts: { create: 2 } } },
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
    [4, "The spreadsheet shows the error #REF! in place of a value."],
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
    ["bytes that are no text", "Model,Price\0\0", '"CSV UTF-8"'],
    ["an empty file", "", "no header"],
    ["a header alone", "Model,Price", "no rows"],
    ["no column of prices", `Brand,Model\nOppo,${model}`, "no column of prices"],
    ["an open quotation", 'Model,Price\n"A,100\nB,200', "Line 2 has a quotation mark"],
    ["30,000 rows", csv([["Model", "Price"], ...many(30_000)]), "at most 20,000 rows"],
  ])("%s", async (_, content, cause) => {
    expect(await refusal(content)).toContain(cause)
  })

  test("but 20,000 rows are taken, and not one more @slow", async () => {
    const { counts } = await sheets.preview(csv([["Model", "Price"], ...many(20_000)]))

    expect(counts.skip).toBe(20_000)
    expect(await refusal(csv([["Model", "Price"], ...many(20_001)]))).toContain("at most 20,000")
  })

  test("more than 10 MB", async () => {
    const { body } = await sheets.upload(Buffer.alloc(10 * 2 ** 20 + 1, "a"))

    expect(body.message).toContain("at most 10 MB")
  })

  test("another kind of file", async () => {
    expect(await refusal("%PDF-1.7\n", { name: "rates.pdf" })).toContain("no CSV or Excel file")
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
    [{ mode: "stock" }, "Must be one of prices, purchase, catalog"],
    [{ columns: "Retail" }, "Must be JSON"],
  ])("the field %j", async (fields, cause) => {
    expect(await refusal(csv(), fields)).toContain(cause)
  })
})
