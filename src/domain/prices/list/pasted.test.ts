import { describe, expect, test } from "vitest"
import { onSale, paste, unaccounted } from "../../../../backend/test/support/demo-sheets"

const A15 = "Samsung Galaxy A15 6GB / 128GB"
const MAX = "iPhone 15 Pro Max 256GB"

/** The list's lines are parted by ` | `. It has to account for each of them. */
async function read(list: string, options?) {
  const text = list.replaceAll(" | ", "\n")
  const sheet = await paste(text, options)
  expect(unaccounted(text, sheet)).toEqual([])
  return sheet
}

describe("an ordinary list needs no question", () => {
  test.each([
    "Assalam o Alaikum dear dealers 🌙",
    "السلام علیکم، آج کے تازہ ریٹ",
    "*AL-NOOR MOBILE TRADERS*",
    "📱 Karim Mobiles, Hafeez Centre Lahore",
    "Aaj ki rate list 31 Dec 2026 (Thursday)",
    "[31/12, 9:14 am] Karim: Good morning!",
    "All stock with 1 year official warranty ✅",
    "PTA Approved | Box pack",
    "Mobiles & Accessories price list",
    "━━━━━━━━━━",
    "ZARBAF iSTORE - DEALER RATES",
    "Bhai jan jo aap ne kal pooche thay wo ye rahe",
    "Silver, Pink",
    "Salam zarbaf",
    "BLUE FINCH GADGETS",
    "PTA approved (box pack, non active)",
    "pova6 khatam hai",
    "*Khyber Link - Karkhano*",
    "Model - RAM/ROM - Price",
  ])("under %j", async (title) => {
    const sheet = await read(`${title} | *Samsung* | A15 6/128 44500`)

    expect([onSale(sheet).join().replace(/^\d+ /, ""), sheet.questions]).toEqual([
      `${A15} 44500`,
      [],
    ])
  })

  test.each([
    "Rates can change without notice",
    "No return, no exchange. Delivery charges 250",
    "Order ke liye rabta karein: Kashif 0300-1234567",
    "Non-PTA and used phones also available",
    "Chalo phir, milte hain",
    "Minimum order 50000",
    "Copy maal ki wapsi nahi",
  ])("over %j", async (remark) => {
    const sheet = await read(`*Samsung* | A15 6/128 44500 |  | ${remark}`)

    expect([onSale(sheet), sheet.questions]).toEqual([[`2 ${A15} 44500`], []])
    expect(sheet.unread).toMatchObject([{ line: 4, text: remark }])
  })

  test.each([
    ...["44500 ✅", "44,500/- available", "44500 (10 pcs)", "44500 (-500)", "44500 ⬇️500"],
    ...["44500 (was 46000)", "~46000~ 44500", "44500 (retail 47999)", "44500 MRP 47,999"],
    ...[
      "dealer 44500 / retail 47999",
      "44500 روپے",
      "44.5 hazar",
      "۴۴۵۰۰",
      "-44500",
      "44500 down 500",
    ],
    ...["(official warranty) 44500", "44500 all colors", "44500 limited stock", "PTA 44500"],
  ])("with the price %j", async (price) => {
    const sheet = await read(`Samsung A15 6/128 ${price}`)

    expect([onSale(sheet), sheet.questions]).toEqual([[`1 ${A15} 44500`], []])
  })
})

test.each([
  ["1) A15 6+128 @44.5k", [`1 ${A15} 44500`]],
  ["7 Galaxy A15 6GB 128GB ... Rs.44,500", [`1 ${A15} 44500`]],
  ["Oppo Reno 12 12/256 1 lakh 26 hazar", ["1 Oppo Reno 12 12GB / 256GB 126000"]],
  ["Honor 200 12/512 146000", ["1 Honor 200 12GB / 512GB 146000"]],
  ["HONOR | 200 | 12/512 146000", ["3 Honor 200 12GB / 512GB 146000"]],
  ["*Xiaomi* | Note 13 Pro 8/256 70500", ["2 Redmi Note 13 Pro 8GB / 256GB 70500"]],
  ["S24U 12/256 372000", ["1 Samsung Galaxy S24 Ultra 12GB / 256GB 372000"]],
  ["20000 mAh Fast Power Bank 6100", ["1 20000 mAh Fast Power Bank 6100"]],
  ["oppo-a60-0 47500", ["1 Oppo A60 8GB / 128GB · Midnight Purple 47500"]],
  [
    "Vivo Y28 8/128 43500, 8/256 48500",
    ["1 Vivo Y28 8GB / 128GB 43500", "1 Vivo Y28 8GB / 256GB 48500"],
  ],
  [
    "15PM 256 PTA 452000 / Non PTA 312000",
    [`1 ${MAX} · PTA approved 452000`, `1 ${MAX} · Non-PTA 312000`],
  ],
  [
    "iPhone 15 Pro Max 256 312000, 512 366000 non PTA",
    [`1 ${MAX} · Non-PTA 312000`, "1 iPhone 15 Pro Max 512GB · Non-PTA 366000"],
  ],
  [
    "Redmi Note 13 8/128 | Black 47500 | Ice Blue 47900",
    [
      "2 Redmi Note 13 8GB / 128GB · Midnight Black 47500",
      "3 Redmi Note 13 8GB / 128GB · Ice Blue 47900",
    ],
  ],
  ["*iPhone 16* | 128GB | Ultramarine 336000", ["3 iPhone 16 128GB · Ultramarine 336000"]],
  ["Infinix Hot 50 | 8/128 | Price: 38500", ["3 Infinix Hot 50 8GB / 128GB 38500"]],
  [
    "iPhone 15 Pro Max | PTA | 256 452000 | Non PTA | 256 312000 | iPhone 16 128 336000",
    [`3 ${MAX} · PTA approved 452000`, `5 ${MAX} · Non-PTA 312000`, "6 iPhone 16 128GB 336000"],
  ],
  [
    "Tempered Glass Screen Protector | iPhone 15 650 | iPhone 16 750",
    [
      "2 Tempered Glass Screen Protector iPhone 15 650",
      "3 Tempered Glass Screen Protector iPhone 16 750",
    ],
  ],
  ...[
    "iPhone 15 Pro Max 256 312000 Non PTA 452000 PTA",
    "iPhone 15 Pro Max 256 (Non PTA) 312000 (PTA) 452000",
  ].map((line) => [line, [`1 ${MAX} · Non-PTA 312000`, `1 ${MAX} · PTA approved 452000`]]),
  ["iPhone 15 128 205000 non PTA 276000", []],
  ["Samsung A15 6/128 | Old 46000 | New 44500", [`3 ${A15} 44500`]],
  ["Model / DP / RP | Spark 20 (128+8) / 28,750 / 30,499", ["2 Tecno Spark 20 8GB / 128GB 28750"]],
  ["A16 6/128 48300 | A15 6/128 44500 | Sorry a16 ka 48800 hai", [`2 ${A15} 44500`]],
  ["Note13 8/128=45800 | A15 6/128 44500 | Sorry Note13 8/128 ka 45300 hai", [`2 ${A15} 44500`]],
  [
    "Note13 8/128=45800 | A15 6/128 44500 | Bhai Note 13 8/128 ab 45300 ka ho gya hai",
    [`2 ${A15} 44500`],
  ],
  ["A15 8/256----N/A | A15 6/128----44500", [`2 ${A15} 44500`]],
  ["A15 6/128 44500 | A16 6/128 48300 | Sorry 48800", [`1 ${A15} 44500`]],
  ["انفینکس | ہاٹ 50 8/128 38500", ["2 Infinix Hot 50 8GB / 128GB 38500"]],
  ["Galaxy A15 6/128 | Retail Price: 47,999 | Invoice Price: 44,500", [`3 ${A15} 44500`]],
  ["Galaxy A15 6/128 | 46000 | 44500", []],
  ["*Mi / Realme* | Note 13 8/128 47500", ["2 Redmi Note 13 8GB / 128GB 47500"]],
  ["iPhone 16 Pro Max 256 | Desert 517000", ["2 iPhone 16 Pro Max 256GB · Desert Titanium 517000"]],
  ["Braided Cable Type-C 2m 1150", ["1 Braided USB-C Cable 2 m 1150"]],
  ["Infinix Hot 50 Rs. 38,500/-", ["1 Infinix Hot 50 8GB / 128GB 38500"]],
  ["iPhone 15 128 PKR 276,000", ["1 iPhone 15 128GB 276000"]],
  ["15PM 256 NON 312000", [`1 ${MAX} · Non-PTA 312000`]],
  ["Samsung A15 6/128 | Monthly 5000", []],
  ["Oppo A60 8/128 47500 | *Hot deals* | 8/256 30000", ["1 Oppo A60 8GB / 128GB 47500"]],
  ["Braided USB-C Cable | 2 m 1150", ["2 Braided USB-C Cable 2 m 1150"]],
])("%j is read", async (list, expected) => {
  expect(onSale(await read(list))).toEqual(expected)
})

test.each([
  ["Redmi 14C 4/128 -1000", "is a change"],
  ["Redmi 14C -1000", "is a change"],
  ["Redmi 14C 4/128 - 1000", "is a change"],
  ["Redmi 14C 4/128 +500", "is a change"],
  ["Redmi 14C 4/128 1000 kam", "is a change"],
  ["iPhone 16 128 -20000", "is a change"],
  ["Redmi 14C 4/128 29500 31000", "two prices"],
  ["Redmi 14C 4/128 = 29", "in thousands"],
  ["iPhone 15 128 276", "in thousands"],
  ["Airpods Pro 2 ANC copy Rs 1850", "adds nothing"],
  ["Redmi 14C 4/128 $105", "nothing called"],
  ["Redmi 14C 4/128 advance 5000", "nothing called"],
  ["Redmi 14C 4/128 on call", "is not a price"],
  ["iPhone 15 128 205000 JV", 'nothing called "JV"'],
  ["iPhone 15 128 Black kit 205000", "nothing called"],
  ["iPhone 15 128 1200 (cover)", "nothing called"],
  ["iPhone 15 128 PTA ❌ 205000", "nothing called"],
  ["iPhone 15 Pro Max 256 PTA / non PTA 312000", "says two things"],
  ["iPhone 13 128 130000", "resembles the shop's iPhone 13 (Used)"],
  ["Samsung A15s 6/128 47000", "adds nothing"],
])("%j is skipped", async (list, cause) => {
  expect((await read(list)).rows).toMatchObject([
    { action: "skip", problem: expect.stringContaining(cause) },
  ])
})

describe("a heading holds for the rows under it", () => {
  test.each([
    ...[
      "*Non PTA Factory Unlock*",
      "NON-PTA stock (FU) 🔥",
      "N O N  P T A",
      "𝗡𝗢𝗡 𝗣𝗧𝗔",
      "Non P.T.A",
    ],
    ...["Baghair PTA wale", "نان پی ٹی اے", "Not approved", "Non PTA (minimum order 500000)"],
  ])("%j is non-PTA", async (heading) => {
    const sheet = await read(
      `*iPhone* | 15 128 276000 | ${heading} | 15 256 235000 | 15 Pro Max 256 312000`,
    )

    expect(onSale(sheet)).toEqual(["2 iPhone 15 128GB 276000", `5 ${MAX} · Non-PTA 312000`])
    expect(sheet.questions).toEqual([])
  })

  test.each([
    "*Used Phones 10/10*",
    "*KIT POINT* | Sab used hain",
    "Second hand sets",
    "Istemal shuda",
    "استعمال شدہ موبائل",
  ])("%j is used", async (heading) => {
    const sheet = await read(`${heading} | iPhone 16 256 290000 | iPhone 13 128 BH 88% 130000`)

    expect(onSale(sheet)).toEqual([expect.stringContaining("iPhone 13 (Used) 128GB · Red 130000")])
  })

  test.each([
    "*ITEL (Official Warranty)*",
    "Itel ke aaj ke naye rates hain",
    "آئی ٹیل",
    "Tecno / Itel",
  ])("%j is a brand", async (heading) => {
    const sheet = await read(`*Samsung* | A15 6/128 44500 | ${heading} | S24 8/128 28500`)

    expect(onSale(sheet)).toEqual([`2 ${A15} 44500`, "4 Itel S24 8GB / 128GB 28500"])
  })

  test.each(["*COVERS*", "Back covers | *iPhone*", "Mobile accessories", "آئی فون کور"])(
    "%j is no phone",
    async (heading) => {
      const sheet = await read(`${heading} | iPhone 15 128 1200 | Leather Wallet Cover 3300`)

      expect(onSale(sheet)).toEqual([expect.stringContaining("Leather Wallet Cover 3300")])
    },
  )

  test("over the brands that follow it at once, until another says otherwise", async () => {
    const sheet = await read(
      "*NON PTA* | *iPhone* | 15 128 270000 | *Samsung* | S24 8/128 215000 | *PTA APPROVED* | A15 6/128 44500",
    )

    expect(onSale(sheet)).toEqual([`7 ${A15} 44500`])
  })

  test("under one brand it ends at the next, unless that one's prices are far too low", async () => {
    const list = (price) =>
      `*iPhone* | *NON PTA* | 15 Pro Max 256 312000 | *Samsung* | S24 8/128 ${price}`

    expect(onSale(await read(list(221_000)))).toHaveLength(2)
    expect(await read(list(160_000))).toMatchObject({
      rows: [{ action: "update" }, { action: "skip" }],
      questions: [{ text: "NON PTA", rows: 1 }],
    })
  })

  test("and is not ended by a remark or by a model that has no price", async () => {
    const sheet = await read(
      "*iPhone* | *NON PTA* | 15 Pro Max 256 312000 | Mobile rates today | iPhone 17 coming soon | 16 128 330000",
    )

    expect(onSale(sheet)).toEqual([`3 ${MAX} · Non-PTA 312000`])
  })
})

describe("words that are not understood hold back the rows that they could govern", () => {
  test.each([
    "*JV stock* | iPhone 15 128 270000",
    "*Dubai wala maal* | *iPhone* | 15 128 270000",
    "*Non PTA CPID* | iPhone 15 Pro Max 256 312000",
    "*PTA & Non PTA* | iPhone 15 128 270000",
    "*Not used* | iPhone 13 128 130000",
    "*Condition 10/10* | iPhone 15 128 270000",
    "*iPhone* 🇺🇸 | 15 128 270000",
    "*Pro Max* | iPhone 15 256 310000",
    "*LCD panels* | Samsung A15 6/128 44000",
    "iPhone 15 | *Zarbaf* | 128 270000",
    "iPhone 15 128 270000 | (non PTA) | iPhone 16 128 330000",
    "iPhone 15 128 270000 |  | All rates above are non PTA | *Vivo* | Y03 4/64 24500",
    "iPhone 15 128 270000 |  | Note: ye sab used hain",
    "iPhone 15 128 205000 | non PTA | iPhone 16 128 330000",
    "*Price drop* | Samsung A15 6/128 1000",
    "Ye set bahar se aye hain bhai log | iPhone 15 128 205000",
    "Zarbaf iStore dealer rates | iPhone 15 128 276000 | iPhone 16 128 250000",
    "*ITEL* | A70 4/64 18499 | Samsung rates come tomorrow | S24 8/128 28500",
    "*Zarbaf accessories* | iPhone 15 128 1200",
    "*Non active* | iPhone 15 128 205000",
    "*NON PTA* | iPhone 14 128 150000 | PTA approved also available | iPhone 15 128 270000",
    "*NON PTA* | iPhone 14 128 150000 | We have PTA approved stock ready | iPhone 15 128 205000",
    "*Karim Mobiles* | A60 8/128 34000",
  ])("%j", async (list) => {
    const sheet = await read(list)

    expect(onSale(sheet)).toEqual([])
    expect(sheet.questions).not.toEqual([])
    for (const { text } of sheet.questions)
      expect(sheet.unread).toContainEqual(expect.objectContaining({ text }))
  })

  const LIST =
    "*Samsung* | A15 6/128 44500 | *Zarbaf rates 31 Dec* | S24 8/128 221000 | iPhone 15 Pro Max 256 PTA 452000"

  test("one question is asked, by a key that tomorrow's list has too", async () => {
    const [today, tomorrow] = [await read(LIST), await read(LIST.replace("rates 31 Dec", "1 Jan"))]

    expect(onSale(today)).toEqual([`2 ${A15} 44500`])
    expect(today.rows[1].problem).toContain('"Zarbaf rates" on line 3')
    expect(today.questions).toMatchObject([{ key: "zarbaf", line: 3, rows: 2, answer: null }])
    expect(tomorrow.questions).toMatchObject([{ key: "zarbaf" }])
  })

  test.each([
    ["ordinary", ["Samsung Galaxy S24 8GB / 128GB 221000", `${MAX} · PTA approved 452000`]],
    ["non_pta", [`${MAX} · PTA approved 452000`]],
    ["used", []],
    ["brand:Itel", ["Itel S24 8GB / 128GB 221000", `${MAX} · PTA approved 452000`]],
    ["category:cover", []],
    ["skip", []],
  ])("the answer %j settles it", async (answer, expected) => {
    const sheet = await read(LIST, { answers: { zarbaf: answer } })

    expect(
      onSale(sheet)
        .slice(1)
        .map((row) => row.slice(2)),
    ).toEqual(expected)
    expect(sheet.questions).toMatchObject([{ answer }])
  })

  test("an answer for the ordinary phones is not used under a non-PTA heading", async () => {
    const list = "*NON PTA* | iPhone 15 Pro Max 256 312000 | *Zarbaf* | iPhone 15 128 270000"

    const sheet = await read(list, { answers: { zarbaf: "ordinary" } })

    expect(onSale(sheet)).toEqual([`2 ${MAX} · Non-PTA 312000`])
    expect(sheet.questions).toMatchObject([{ under: "Non-PTA", answer: null }])
  })
})

test("a struck-out line is not used, and lends no price to the model above", async () => {
  const sheet = await read("Vivo Y03 | ~Vivo Y28 8/128~ 39000 | ~Oppo A60 8/128 41000~")

  expect(sheet.rows).toEqual([])
  expect(sheet.unread.filter(({ reason }) => reason === "It is struck out.")).toHaveLength(2)
})

test("what stands beside a price is shown as not used", async () => {
  const { unread } = await read("Samsung A15 6/128 44500 (was 46000) 10 pcs")

  expect(unread.map(({ text }) => text).sort()).toEqual(["10 pcs", "was 46000"])
})
