import { describe, expect, test } from "vitest"
import { onSale, preview, unaccounted } from "../../../../backend/test/support/demo-sheets"

const A15 = "Samsung Galaxy A15 6GB / 128GB"
const MAX = "iPhone 15 Pro Max 256GB"

/** The file's lines are parted by ` | `. It has to account for each of them. */
async function read(file: string, name?: string, options?) {
  const text = file.replaceAll(" | ", "\n")
  const sheet = await preview(text, name, options)
  expect(unaccounted(text, sheet)).toEqual([])
  return sheet
}

test.each([
  ["a title", "Non-PTA price list,, | Model,Storage,Price | iPhone 15 Pro Max,256,312000"],
  ["a heading", "Model,Price | NON PTA (factory unlock), | iPhone 15 Pro Max 256,312000"],
  ["the price's header", "Model,Non PTA Rate | iPhone 15 Pro Max 256,312000"],
  ["the model's header", "Model (Non-PTA),Price | iPhone 15 Pro Max 256,312000"],
  ["a column of remarks", "Model,Price,Status | iPhone 15 Pro Max 256,312000,Non PTA"],
  ["a column of any name", "Model,Price,Supplier | iPhone 15 Pro Max 256,312000,نان پی ٹی اے"],
  ["a ticked column", "Model,Price,Non PTA | iPhone 15 Pro Max 256,312000,✓"],
  ["a crossed column", "Model,Price,PTA | iPhone 15 Pro Max 256,312000,❌"],
  ["the brand's cell", "Brand,Model,Price | Apple Non PTA,15 Pro Max 256,312000"],
  ["the warranty's cell", "Model,Price,Warranty | iPhone 15 Pro Max 256,312000,none (non PTA)"],
  ["the price's cell", "Model,Price | iPhone 15 Pro Max 256,312000 non PTA"],
  [
    "a group's first row",
    "Type,Model,Price | Non PTA,iPhone 14 128,call | ,iPhone 15 Pro Max 256,312000",
  ],
])("non-PTA is read in %s", async (_, file) => {
  const sheet = await read(file)

  expect(onSale(sheet)).toEqual([expect.stringContaining(`${MAX} · Non-PTA 312000`)])
  expect(sheet.questions).toEqual([])
})

test.each([
  ["a header", "ITEL,Price | S24 8/128,28500"],
  ["a remark", "Model,Price,Remarks | S24 8/128,28500,Itel"],
  ["a group's first row", "Brand,Model,Price | Itel,A70 4/64,18499 | ,S24 8/128,28500"],
  ["ditto marks", "Brand,Model,Price | Itel,A70 4/64,18499 | -do-,S24 8/128,28500"],
])("the brand is read in %s", async (_, file) => {
  expect(onSale(await read(file))).toEqual([expect.stringContaining("Itel S24 8GB / 128GB 28500")])
})

test.each([
  "Covers, | Model,Price | iPhone 15 128,1200",
  "Category,Model,Price | Covers,iPhone 15 128,1200",
  "Category,Model,Price | Back panels,iPhone 15 128,1200",
  "Model,Cover price | iPhone 15 128,1200",
  "Model,Price,Type | iPhone 15 128,1200,glass protector",
  "Model,Price,Status | iPhone 15 128,270000,JV",
  "Model,Price,Status | iPhone 15 128,270000,zarbaf",
  "Model,Price,Remarks | iPhone 15 128,205000,zarbaf",
  "Model,Price,Shelf | iPhone 15 128,270000,sim locked",
  "Model,Price,Battery | iPhone 15 128,270000,87%",
  "Model,Price,Battery health | iPhone 15 128,270000,87",
  "Model,Price,PTA tax | iPhone 15 128,270000,90000",
  "Model,Price,Box pack | iPhone 15 128,270000,no",
  "Model,Price,PTA | iPhone 15 128,270000,PTA patched",
  "Model,Price,Series | iPhone 15 256,310000,Pro",
  "Model,Price | iPhone 15 128,$976",
  "Ye set bahar se aye hain, | Model,Price | iPhone 15 512,230000",
  "Model,Kit price | iPhone 15 128,270000",
  "Model,Price,Status | iPhone 14 128,call,Non PTA | iPhone 15 128,205000,",
  "Model,Price | iPhone 15 128,270000 | All the above are non PTA,",
  "Model,Price | Handset,Qeemat zarbaf | iPhone 15 128,270000",
  "Model,Price,PTA | iPhone 15 128 PTA,270000,no",
  "SKU,Price,Status | IPHONE-15-0,205000,Non PTA",
  "Handle,Title,Option1 Name,Option1 Value,Variant Price | one,Cirrus 1,Storage,128GB,41000 | one,,,256GB,47000",
  "Type,Name,Published,Parent,Regular price | variation,Slate Case - Red,1,sl,900",
])("%j changes nothing", async (file) => {
  const sheet = await read(file)

  expect(onSale(sheet)).toEqual([])
  expect(sheet.rows.at(-1)).toMatchObject({ action: "skip", problem: expect.any(String) })
})

test("a file's name is asked about if its prices bear it out", async () => {
  const file = (price) => read(`Model,Price | iPhone 15 128,${price}`, "Non PTA Monday.csv")

  expect([(await file(205_000)).questions.length, (await file(276_000)).questions.length]).toEqual([
    1, 0,
  ])
})

test.each([
  ["Sr,Shelf,Salesman", "7,B-4 upper,Nadeem"],
  ["Remarks", "Hot selling; limited stock ✅"],
  ["Retail Price", "47999"],
  ["Old Price,Change", "45000,-500"],
  ["MRP,Margin", "47999,8%"],
  ["Updated", "2026-12-31"],
  ["Unit", "PCS"],
])("the columns %j hold nothing back, and are shown as not used", async (headers, cells) => {
  const sheet = await read(`Model,Price,${headers} | Samsung A15 6/128,44500,${cells}`)

  expect([onSale(sheet), sheet.questions]).toEqual([[`2 ${A15} 44500`], []])
  expect(sheet.unread.map(({ column }) => column)).toEqual(headers.split(","))
})

test.each([
  [
    "a second header",
    "Model,Price | Samsung A15 6/128,44500 | Vivo, | Qty,Rate,Item,Memory | ,24500,Y03,4/64",
    [`2 ${A15} 44500`, "5 Vivo Y03 4GB / 64GB 24500"],
  ],
  [
    "tables side by side",
    "Samsung,,,,Itel,, | Sr,Model,Price,,Sr,Model,Price | 1,S24 8/128,221000,,1,S24 8/128,28500 | ,,,,2,A70 4/64,18900",
    [
      "3 Samsung Galaxy S24 8GB / 128GB 221000",
      "3 Itel S24 8GB / 128GB 28500",
      "4 Itel A70 4GB / 64GB 18900",
    ],
  ],
  [
    "one title over tables side by side",
    "Non PTA,,, | Model,Price,Model,Price | iPhone 15 Pro Max 512,366000,iPhone 15 Pro Max 256,312000",
    ["3 iPhone 15 Pro Max 512GB · Non-PTA 366000", `3 ${MAX} · Non-PTA 312000`],
  ],
  [
    "a price for each kind",
    "Model,PTA,Non PTA | iPhone 15 Pro Max 256,452000,312000 | iPhone 16 128,336000,-",
    [`2 ${MAX} · PTA approved 452000`, `2 ${MAX} · Non-PTA 312000`, "3 iPhone 16 128GB 336000"],
  ],
  [
    "a header of two lines",
    "Model,Price, | ,PTA,Non PTA | iPhone 15 Pro Max 256,452000,312000",
    [`3 ${MAX} · PTA approved 452000`, `3 ${MAX} · Non-PTA 312000`],
  ],
  [
    "a price for each storage",
    "Model,128GB,256GB | iPhone 15,276000,316000",
    ["2 iPhone 15 128GB 276000", "2 iPhone 15 256GB 316000"],
  ],
  [
    "a model over its configurations",
    "Model,Variant,Price | Vivo Y28,8/128,43500 | ,8/256,48500 | Vivo Y03,, | ,4/64,24500",
    ["2 Vivo Y28 8GB / 128GB 43500", "3 Vivo Y28 8GB / 256GB 48500", "5 Vivo Y03 4GB / 64GB 24500"],
  ],
  [
    "configurations under an unknown header",
    "Model,Specs,Price | Vivo Y28,8/256,48500",
    ["2 Vivo Y28 8GB / 256GB 48500"],
  ],
  ["no header", "Samsung A15 6/128,Rs 44500 | Realme C67 8/128,call", [`1 ${A15} 44500`]],
  [
    "a dealer's price beside a suggested one",
    "Model,Dealer Price,RRP | Galaxy A15 6/128,44500,47999",
    [`2 ${A15} 44500`],
  ],
  [
    "a cash price beside one on credit",
    "Model,Cash Price,Credit Price | Galaxy A15 6/128,44500,45500",
    [`2 ${A15} 44500`],
  ],
  [
    "today's price beside yesterday's",
    "Model,Yesterday,Today | Galaxy A15 6/128,45000,44500",
    [`2 ${A15} 44500`],
  ],
  [
    "a note that says nothing",
    "Model,Price,Note | Galaxy A15 6/128,44500,magcharge sath",
    [`2 ${A15} 44500`],
  ],
  [
    "storage under an unknown header",
    "Model,GB,Price | iPhone 16,256,376000",
    ["2 iPhone 16 256GB 376000"],
  ],
  [
    "an accessory's size",
    "Item,Size / Model,Rate | Braided USB-C Cable,2m,1150",
    ["2 Braided USB-C Cable 2 m 1150"],
  ],
  ["a screen's size", "Model,Size,Rate | Galaxy A15 6/128,6.5 inch,44500", [`2 ${A15} 44500`]],
  [
    "a model without a price",
    "Model,Price | Ronin R-520 Earbuds, | Vivo Y03 4/64, | Samsung A15 6/128,44500",
    [`4 ${A15} 44500`],
  ],
  [
    "placeholders, and borrowed RAM",
    "Model,RAM,Storage,Price | Galaxy A15,N/A,128,44500 | Vivo Y03,#N/A,64,24500 | Vivo Y28,8+8,256,48500",
    [`2 ${A15} 44500`, "3 Vivo Y03 4GB / 64GB 24500", "4 Vivo Y28 8GB / 256GB 48500"],
  ],
  [
    "a SKU for a name",
    "Item,Price | vivo-y03-0,24500",
    ["2 Vivo Y03 4GB / 64GB · Space Black 24500"],
  ],
])("%s is followed", async (_, file, expected) => {
  const sheet = await read(file)

  expect([onSale(sheet), sheet.questions]).toEqual([expected, []])
})

test("cells that are pasted from a spreadsheet are read as its table", async () => {
  const sheet = await read("Model\tPTA\tPrice | iPhone 15 Pro Max 256\tNo\t312000", "list.txt")

  expect(onSale(sheet)).toEqual([`2 ${MAX} · Non-PTA 312000`])
})

describe("a row for something that the shop lacks", () => {
  const rowOf = async (cells) =>
    (await read(`Brand,Model,RAM,Storage,Price | ,Vivo Y03,4,64,23999 | ${cells}`)).rows[1]

  test.each([
    ["Nokia,105,,,3500", "Nokia 105"],
    ["Samsung,Galaxy A26,8,256,80000", "Samsung Galaxy A26"],
    ["Google,Pixel 9,12,128,200000", "Google Pixel 9"],
    ["Apple,17 Pro,,256,500000", "iPhone 17 Pro"],
    ["Apple,AirPods 4,,,45000", "Apple AirPods 4"],
    ["Infinix,Hot 50 Pro (official warranty),8,128,47000", "Infinix Hot 50 Pro"],
    ["Infinix,Hot 50i,4,128,29000", "Infinix Hot 50i"],
    ["Infinix,Note 50,8,256,67000", "Infinix Note 50"],
    ["Honor,200 Lite,8,256,80000", "Honor 200 Lite"],
    ["Redmi,13,8,128,38000", "Redmi 13"],
    ["Itel,A60,8,128,34000", "Itel A60"],
    ["Samsung,A15,8,128,49000", "Samsung Galaxy A15"],
    ["Apple,iPhone 16 Non-PTA,,128,240000", "iPhone 16 Non-PTA"],
    [",iPhone 15 Flip Case,,,1500", "iPhone 15 Flip Case"],
  ])("%j adds to %s", async (cells, title) => {
    expect(await rowOf(cells)).toMatchObject({ action: "create", title })
  })

  test.each([
    ["Samsung,A55 5G,8,256,131000", "resembles the shop's Samsung Galaxy A55"],
    [",Redmi Note 13 4G,8,128,47500", "resembles the shop's Redmi Note 13,"],
    [",Samsng A15,6,128,44500", "resembles"],
    ["Tecno,Camno 30,8,256,55000", "resembles"],
    [",Galaxy A15 2024,6,128,44500", "resembles"],
    [",Leather Wallet Case,,,3300", "resembles"],
    ["Samsung,Galaxy Buds FE R400,,,17250", "resembles"],
    ["Samsung,25W Type-C Power Adapter,,,3300", "resembles"],
    [",SAMSUNG A165F GALAXY A16,6,128,48750", "resembles"],
    ["Samsng,A07,4,64,25000", "resembles the shop's Samsung"],
    ["Vivo,Y29,8+8,256,52000", "borrowed"],
    ["Vivo,Y28,N/A,512,52000", "needs its RAM"],
    ["Vivo,Y29,256,8,52000", "swapped"],
    ["Vivo,Y28,128,8,43500", "swapped"],
    ["Vivo,Y28,eight,128,43500", "no size of RAM"],
    ["Vivo,Y28,8,265,48500", "no usual size"],
    [",Vivo Y29 8/265,,,52000", "can't be read"],
    ["Vivo,Y28,12,512,520", "far below"],
    ["Apple,iPhone 14 JV,,128,150000", '"JV" is not understood'],
    ["Vivo,#REF!,8,128,43500", "shows the error #REF!"],
    [",Mazdoori,,,300", "a charge or a remark"],
  ])("%j is held", async (cells, cause) => {
    expect(await rowOf(cells)).toMatchObject({
      action: "skip",
      problem: expect.stringContaining(cause),
    })
  })

  test("in two colours gets a variant for each", async () => {
    const { changes } = await read('Model,Color,Price | Nokia 110,"Black, Blue",4500')

    expect(changes.at(-1).change.form.variants).toMatchObject([
      { color: "Black" },
      { color: "Blue" },
    ])
  })

  test.each([",Delivery charges,,,250", "Total,,,,68000", ",Previous balance,,,150000"])(
    "%j is no row",
    async (cells) => {
      expect(await rowOf(cells)).toBeUndefined()
    },
  )
})

describe("a row's name", () => {
  const rowsOf = async (...lines) =>
    (await read(["Brand,Model,Price,Stock", ...lines].join(" | "))).rows

  test.each([
    ["SAMSUNG", "galaxy a15 6/128", A15],
    ["", "Samsung Galaxy A-15 (6+128) yellow", `${A15} · Yellow`],
    ["", "A15 128GB", A15],
    ["", "Hot 50", "Infinix Hot 50 8GB / 128GB"],
    ["Samsung", "S24 Plus 12/256", "Samsung Galaxy S24+ 12GB / 256GB"],
    ["Samsung", "s24 + 256GB", "Samsung Galaxy S24+ 12GB / 256GB"],
    ["", "iphone15promax 256 PTA", `${MAX} · PTA approved`],
    ["Apple", "iPhone 16 8/256", "iPhone 16 256GB"],
    ["Google", "Google Pixel 8a 128GB", "Google Pixel 8a 8GB / 128GB"],
    ["Xiaomi", "Redmi 14C 4 128", "Redmi 14C 4GB / 128GB"],
    ["", "Xiaomi Note 13 Pro 8/256", "Redmi Note 13 Pro 8GB / 256GB"],
    ["", "Sparx Neo 7 Ultra 6/128", "Spark X Neo 7 Ultra 6GB / 128GB"],
    ["", "Tecno Spark 20 16(8+8)GB/256GB", "Tecno Spark 20 8GB / 256GB"],
  ])("%j, %j is %s", async (brand, model, meant) => {
    expect(onSale({ rows: await rowsOf(`${brand},${model},99000`) })).toEqual([`2 ${meant} 99000`])
  })

  test.each([
    ["", "S24 8/128", /It could be .*(Itel S24.* or .*Galaxy S24|Galaxy S24.* or .*Itel S24)/],
    ["Samsung", "A15", /It could be .*6GB \/ 128GB or .*8GB \/ 256GB/],
    ["Apple", "15 Pro Max 256GB", /doesn't say whether it is the shop's "Non-PTA" one/],
    ["Samsung", "A15 6/128 with cover", /has nothing called "with cover"/],
    ["Samsung", "A15 6/128 Blue", /could be a new color/],
  ])("%j, %j is not guessed", async (brand, model, cause) => {
    expect(await rowsOf(`${brand},${model},99000`)).toMatchObject([
      { action: "skip", matchable: true, problem: expect.stringMatching(cause) },
    ])
  })

  test("of plain words is a row in a sheet of counts", async () => {
    expect((await read("Model,Qty | Any phone,1")).rows).toMatchObject([{ action: "skip" }])
  })

  test("gives way to a SKU, and a SKU to an id", async () => {
    const file =
      "ID,SKU,Model,Price | variant_honor-200_0,OPPO-A60-0,Vivo V40,1000 | 7,oppo-a60-0,Vivo V40,2000"

    expect((await read(file)).rows).toMatchObject([
      { title: "Honor 200", price: 1000, note: expect.stringContaining("The name stays") },
      { title: "Oppo A60", price: 2000 },
    ])
  })

  test("rows that disagree are both skipped, a repeat counts once, and an empty cell is silent", async () => {
    const rows = await rowsOf(
      "Samsung,A15 6/128,45000",
      "Samsung,A15 6/128 Yellow,46000",
      ",Leather Wallet Cover,3600,",
      ",Leather Wallet Cover,3600,",
      ",Mini Room Speaker,,4",
      "Vivo,Y03 4/64,23999,",
    )

    expect(rows).toMatchObject([
      { line: 2, action: "skip", problem: "It disagrees with line 3 about the price." },
      { line: 3, action: "skip", problem: "It disagrees with line 2 about the price." },
      { line: 4, action: "update", old_price: 3499, price: 3600, stock: null },
      { line: 5, action: "unchanged", note: "It repeats line 4." },
      { line: 6, action: "update", price: null, old_stock: 3, stock: 4 },
      { line: 7, action: "unchanged" },
    ])
  })

  test("only a change of more than 30% is steep, and only an unknown brand is new", async () => {
    const rows = await rowsOf(
      "Oppo,A60 8/128,61098",
      "Oppo,A60 8/256,37099",
      "nothing,Phone 3 12/256,150000",
      "OPPO,Reno 13 12/256,150000",
    )

    expect(rows.map(({ steep, brand, new_brand }) => [steep, brand, new_brand])).toEqual([
      [undefined, undefined, undefined],
      [true, undefined, undefined],
      [undefined, undefined, "nothing"],
      [undefined, "Oppo", undefined],
    ])
  })
})
