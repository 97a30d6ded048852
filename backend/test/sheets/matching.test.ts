import { afterAll, describe, expect, test } from "vitest"
import { emptyShop, told } from "../support/sheets"

const { admin, sheets, remove } = await emptyShop()
afterAll(remove)

await sheets.import(`Brand,Model,RAM,Storage,Colour,PTA,SKU,Price,Stock
Samsung,Galaxy A06,4GB,64GB,Black,,SM-A06-K,24000,5
Samsung,Galaxy A06,4GB,64GB,Gold,,,24000,2
Samsung,Galaxy A06,6GB,128GB,Black,,,31000,1
Samsung,Galaxy A16,8GB,256GB,,,,52000,
Samsung,Galaxy S25,12GB,256GB,,,,300000,1
Samsung,Galaxy S25+,12GB,256GB,,,,350000,1
Oppo,A16,8GB,256GB,,,,33000,
Apple,iPhone 16,,128GB,,PTA,,330000,
Apple,iPhone 16,,128GB,,Non-PTA,,220000,
Apple,iPhone 16 Pro,,1TB,,PTA,,560000,
Google,Pixel 8,8GB,128GB,,,,140000,
Xiaomi,Redmi 13,8GB,128GB,,,,38000,`)

const rowsOf = async (...lines) =>
  (await sheets.preview(["Brand,Model,Price,Stock", ...lines].join("\n"))).rows
const rowOf = async (brand, model) => (await rowsOf(`${brand},${model},99000`))[0]

test("the rows of one model became one product, under the shop's own brands", async () => {
  const { products } = await admin.store.get("/store/catalog")

  expect(products.map(({ handle, brand }) => `${brand.handle}/${handle}`).sort()).toEqual([
    "google-pixel/pixel-8",
    "iphone/iphone-16",
    "iphone/iphone-16-pro",
    "oppo/a16",
    "redmi/redmi-13",
    "samsung/galaxy-a06",
    "samsung/galaxy-a16",
    "samsung/galaxy-s25",
    "samsung/galaxy-s25-plus",
  ])
})

test.each([
  ["SAMSUNG", "galaxy a06 4/64", "Galaxy A06 4GB / 64GB · 2 colors"],
  ["", "Samsung Galaxy A-06 (4+64) gold", "Galaxy A06 4GB / 64GB · Gold"],
  ["", "A06 128GB", "Galaxy A06 6GB / 128GB · Black"],
  ["Samsung", "A16", "Galaxy A16 8GB / 256GB"],
  ["", "Oppo A16 8/256", "A16 8GB / 256GB"],
  ["Samsung", "S25 12/256", "Galaxy S25 12GB / 256GB"],
  ["Samsung", "S25 Plus 12/256", "Galaxy S25+ 12GB / 256GB"],
  ["Samsung", "s25 + 256GB", "Galaxy S25+ 12GB / 256GB"],
  ["Apple", "16 128GB non PTA", "iPhone 16 128GB · Non-PTA"],
  ["", "iphone16 128 PTA", "iPhone 16 128GB · PTA approved"],
  ["Apple", "iPhone 16 Pro 8/1TB", "iPhone 16 Pro 1TB"],
  ["Google", "Google Pixel 8 128GB", "Pixel 8 8GB / 128GB"],
  ["Xiaomi", "Redmi 13 8 128", "Redmi 13 8GB / 128GB"],
])("%j, %j is %s", async (brand, model, meant) => {
  expect(told(await rowOf(brand, model))).toBe(`update ${meant} 99000`)
})

test.each([
  ["Samsung", "Galaxy A06s 4/64", "Galaxy A06s 4GB / 64GB"],
  ["Samsung", "Galaxy A16 5G 8/256", "Galaxy A16 5G 8GB / 256GB"],
  ["Samsung", "Galaxy S25 Ultra 12/256", "Galaxy S25 Ultra 12GB / 256GB"],
  ["Samsung", "Galaxy A06 8/256", "Galaxy A06 8GB / 256GB · 2 colors"],
  ["Samsung", "Galaxy A06 4/64 Blue", "Galaxy A06 4GB / 64GB · Blue"],
  ["Apple", "iPhone 16 Pro 1TB Non-PTA", "iPhone 16 Pro Non-PTA 1TB"],
  ["Vivo", "A16 8/256", "A16 8GB / 256GB"],
])("%j, %j is something new: %s", async (brand, model, made) => {
  expect(told(await rowOf(brand, model))).toBe(`create ${made} 99000`)
})

test.each([
  ["", "A16 8/256", "It could be Oppo's A16 8GB / 256GB or Samsung's Galaxy A16 8GB / 256GB"],
  ["Samsung", "A06", "It could be Galaxy A06 4GB / 64GB or Galaxy A06 6GB / 128GB"],
  ["Apple", "iPhone 16 128GB", `doesn't say whether it is the shop's "Non-PTA" one`],
  ["Samsung", "A06 4/64 with cover", 'has nothing called "with cover"'],
])("%j, %j is not guessed", async (brand, model, cause) => {
  expect(await rowOf(brand, model)).toMatchObject({
    action: "skip",
    matchable: true,
    problem: expect.stringContaining(cause),
  })
})

test("an id goes before a SKU, and a SKU before a name", async () => {
  const [{ variant_id }] = await sheets.lines("pixel 8")

  const { rows } = await sheets.preview(
    `ID,SKU,Model,Price\n${variant_id},SM-A06-K,Redmi 13,1000\n7,sm-a06-k,Redmi 13,2000`,
  )

  expect(rows.map(told)).toEqual([
    "update Pixel 8 8GB / 128GB 1000",
    "update Galaxy A06 4GB / 64GB · Black 2000",
  ])
})

test("rows that disagree are both skipped, a repeat counts once, and an empty cell is silent", async () => {
  const rows = await rowsOf(
    "Samsung,A06 4/64,25000",
    "Samsung,A06 4/64 Gold,26000",
    "Samsung,S25,310000,",
    "Samsung,S25,310000,",
    "Samsung,S25+,,4",
    "Samsung,A16,52000,",
  )

  expect(rows).toMatchObject([
    { line: 2, action: "skip", problem: "It disagrees with line 3 about the price." },
    { line: 3, action: "skip", problem: "It disagrees with line 2 about the price." },
    { line: 4, action: "update", old_price: 300_000, price: 310_000, stock: null },
    { line: 5, action: "unchanged", note: "It repeats line 4." },
    { line: 6, action: "update", price: null, old_stock: 1, stock: 4 },
    { line: 7, action: "unchanged" },
  ])
})

test("only a change of more than 30% is steep, and only an unknown brand is new", async () => {
  const rows = await rowsOf(
    "Samsung,S25,390000",
    "Samsung,S25+,244999",
    "nothing,Phone 3 12/256,150000",
    "OPPO,Reno 13 12/256,150000",
  )

  expect(rows.map(({ steep }) => steep)).toEqual([undefined, true, undefined, undefined])
  expect(rows.slice(2).map(({ brand, new_brand }) => [brand, new_brand])).toEqual([
    [undefined, "nothing"],
    ["Oppo", undefined],
  ])
})

test("a match by hand is remembered for the same words, until it is taken back", async () => {
  const file = "Model,Price\nSM-S931 dual,305000"
  const [{ variant_id }] = await sheets.lines("galaxy s25")
  const matched = "update Galaxy S25 12GB / 256GB 305000"
  const match = async (variant_ids) =>
    sheets.revise(await sheets.preview(file), { match: { row: 0, variant_ids } })

  expect((await match([variant_id])).rows.map(told)).toEqual([matched])
  expect((await sheets.paste("sm-s931 DUAL 305k")).rows.map(told)).toEqual([matched])
  expect((await match([])).rows.map(told)).toEqual(["create SM-S931 dual 305000"])
  await expect(match(["variant_none"])).rejects.toThrow("not in the shop")
})

describe("a pasted list", () => {
  const pasted = async (text) =>
    (await sheets.paste(text)).rows.map((row) => `${row.line} ${told(row)}`)

  test("is read through its bullets, emoji, headings and chatter, and creates nothing", async () => {
    const text = `[26/12, 9:14 am] Bilal: 📢 *Rates 26 Dec 2026*
🔥 *SAMSUNG* 🔥
• A06 4/64 @ 24.5k
2) Galaxy A16 8+256 = ~53,500~ 53,000/-
▪️ S25+ 12/256 ..... 3.45 lac
A06s 4/64 26000

_Oppo mobiles_
A16 8/256 👉 Rs. 32,500 only
Call 0300-1234567 before 6 pm
Delivery 500`

    expect(await pasted(text)).toEqual([
      "3 update Galaxy A06 4GB / 64GB · 2 colors 24500",
      "4 update Galaxy A16 8GB / 256GB 53000",
      "5 update Galaxy S25+ 12GB / 256GB 345000",
      "6 skip A06s 4/64 26000",
      "9 update A16 8GB / 256GB 32500",
    ])
  })

  test("takes a model from the line above, and PTA from a heading", async () => {
    const text = `Galaxy A06
4/64 - 23,900
6/128 - 30,900
*NON PTA*
iPhone 16 128GB 215000
iPhone 16 Pro 1TB 400000`

    expect(await pasted(text)).toEqual([
      "2 update Galaxy A06 4GB / 64GB · 2 colors 23900",
      "3 update Galaxy A06 6GB / 128GB · Black 30900",
      "5 update iPhone 16 128GB · Non-PTA 215000",
      "6 skip iPhone 16 Pro 1TB 400000",
    ])
  })

  test("doesn't give another maker's model to a brand that the shop sells", async () => {
    expect(await pasted("NOKIA\nA06 4/64 20000")).toEqual(["2 skip A06 4/64 20000"])
  })
})
