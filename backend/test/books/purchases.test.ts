import { randomUUID } from "node:crypto"
import { describe, expect, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"
import { booksOf, bought, kept, usedPhone } from "../support/books"
import { deskOf, done, historyOf, newImei, said } from "../support/desk"
import { line } from "../support/orders"
import { priceSheets } from "../support/sheets"
import { postexRow, statementsOf } from "../support/statements"

const admin = await signInAsOwner()
const [desk, books, sheets] = [deskOf(admin), booksOf(admin), priceSheets(admin)]

const sell = async (variant, quantity = 1, counter = {}) =>
  done(
    await desk.enter({ items: [line(variant, quantity)], counter: { method: "cash", ...counter } }),
  )
const drawer = async () => (await books.cash()).expected

describe("a purchase", () => {
  test("adds to the count once, and to one supplier however the name is typed", async () => {
    const [phone, supplier, key] = [await desk.stocked(2), unique("Hall Road"), randomUUID()]
    const send = (quantity = 3) => books.buy([bought(phone, quantity, 700)], { key, supplier })

    const [one, other] = (await Promise.all([send(), send()])).map(kept)
    kept(
      await books.buy([bought(phone, 1, 900)], {
        supplier: ` ${supplier.toUpperCase().replace(" ", "  ")}`,
      }),
    )

    expect([other.id, (await send(4)).status]).toEqual([one.id, 409])
    expect(await phone.history()).toEqual(["2 count", "3 purchase", "1 purchase"])
    expect(await books.stock(phone)).toEqual({
      on_hand: 6,
      worth: 3000,
      unit_cost: 750,
      units_without_cost: 2,
    })
    expect(await books.owed(supplier)).toBe(3000)
  })

  test("starts the count of a variant that had none", async () => {
    const [variant] = (await admin.createProduct()).variants

    kept(await books.buy([bought(variant, 4, 700)]))

    expect(await historyOf(admin, variant.id)).toEqual(["4 purchase"])
  })

  test("is refused whole, with the cause", async () => {
    const [phone, imei, sold] = [await desk.stocked(1), newImei(), newImei()]
    await sell(phone, 1, { imeis: { [phone.id]: [sold] } })
    const { number } = kept(await books.buy([bought(phone, 1, 700, [imei])]))
    const refusal = async (last, more = {}) =>
      said(await books.buy([bought(phone, 1, 1), last], more))

    expect(await refusal(bought(phone, 1, 1, [imei]))).toContain(`came with purchase #${number}`)
    expect(await refusal(bought(phone, 1, 1, [sold]))).toContain("Buy a Used Phone")
    expect(await refusal(bought(phone, 1, 1, [newImei(), newImei(), newImei()]))).toMatch(
      /^400 .*IMEI/,
    )
    expect(await refusal(bought({ id: "variant_gone" }, 1))).toContain(
      "No variant in the shop has this id.",
    )
    expect(
      await refusal(bought(phone, 1, 500), { payment: { method: "cash", amount: 100 } }),
    ).toContain("Name the supplier")
    expect(await phone.level()).toEqual([1, 0])
  })

  test("is corrected in the stock, the bill and the profit of what was sold from it", async () => {
    const [phone, supplier] = [await desk.stocked(0), unique("Supplier")]
    const purchase = kept(await books.buy([bought(phone, 5, 7000)], { supplier }))
    await sell(phone, 2)

    expect(said(await books.correct(purchase, { quantity: 1 }))).toContain("only 3 are there")
    kept(await books.correct(purchase, { quantity: 4, unit_cost: 700 }))

    expect(await books.salesOf(phone)).toMatchObject({ cost: 1400, profit: 600 })
    expect([await books.stock(phone), await books.owed(supplier)]).toMatchObject([
      { on_hand: 2, worth: 1400 },
      2800,
    ])
  })

  test("goes back by its IMEIs, and without a supplier the money comes back", async () => {
    const [phone, imeis, before] = [
      await desk.stocked(0),
      [newImei(), newImei(), newImei()],
      await drawer(),
    ]
    const purchase = kept(
      await books.buy([bought(phone, 3, 700, imeis)], { payment: { method: "cash" } }),
    )
    await sell(phone, 1, { imeis: { [phone.id]: [imeis[0]] }, method: "jazzcash" })

    expect(said(await books.sendBack(purchase))).toContain("Say which phones go back")
    expect((await books.sendBack(purchase, 1, { imeis: [imeis[0]] })).status).toBe(409)
    expect(kept(await books.sendBack(purchase, 1, { imeis: [imeis[1]] }))).toMatchObject({
      total: 1400,
      lines: [{ returned: 1, imeis: [imeis[0], imeis[2]] }],
    })
    expect([await phone.level(), (await drawer()) - before]).toEqual([[1, 0], -1400])
  })

  test("a phone that went back is not sold until it is received again", async () => {
    const [phone, imei] = [await desk.stocked(2), newImei()]
    const receive = async () => kept(await books.buy([bought(phone, 1, 700, [imei])]))
    const counter = { method: "jazzcash", imeis: { [phone.id]: [imei] } }
    const { number } = kept(await books.sendBack(await receive()))

    expect(said(await desk.enter({ items: [line(phone)], counter }))).toContain(
      `IMEI ${imei} was sent back, on purchase #${number}.`,
    )
    await receive()
    expect((await sell(phone, 1, counter)).items[0].imeis).toEqual([imei])
  })
})

describe("a supplier's sheet", () => {
  test("adds its units at their costs, changes no price, and can be undone", async () => {
    const [phone, cover, supplier, imeis] = [
      await desk.stocked(1, 50_000),
      await desk.stocked(0),
      unique("Supplier"),
      [newImei(), newImei()],
    ]
    const rows = [
      "Item,Qty,Cost,IMEI",
      `${phone.product.title},,"41,000",${imeis[0]}`,
      `${phone.product.title},1,42000,${imeis[1]}`,
      `${cover.product.title},20,400,`,
      `${phone.product.title},1,42000,3.52099E+14`,
      `${unique("Unheard of")},1,5000,`,
    ]

    const sheet = await sheets.import(rows.join("\r\n"), { mode: "purchase", supplier })

    expect(sheet.rows.map(({ action, problem }) => problem ?? action)).toEqual([
      "update",
      "update",
      "update",
      expect.stringContaining("Excel"),
      expect.stringContaining("doesn't have this"),
    ])
    expect([await phone.level(), await cover.level(), await books.owed(supplier)]).toEqual([
      [3, 0],
      [20, 0],
      91_000,
    ])
    expect(await sheets.lines(phone.product.title)).toMatchObject([{ price: 50_000 }])
    expect((await books.read("purchases", { imei: imeis[1] })).count).toBe(1)

    await sheets.undo(sheet)
    expect([await phone.level(), await cover.level(), await books.owed(supplier)]).toEqual([
      [1, 0],
      [0, 0],
      0,
    ])
  })
})

test("a supplier's freight, and stock that is counted short, come off the day's profit", async () => {
  const [phone, supplier, before] = [await desk.stocked(0), unique("Khan"), await books.report()]
  kept(await books.buy([bought(phone, 5, 700)], { supplier }))
  await books.enter("charge", 400, { supplier })
  await books.count(phone, 5, 3)
  const after = await books.report()

  expect(await books.owed(supplier)).toBe(3900)
  expect([after.expenses - before.expenses, after.stock_short - before.stock_short]).toEqual([
    400, 1400,
  ])
})

test("a row that is matched by hand takes the colour that it names", async () => {
  const { variants } = await admin.createProduct({
    category: "charger",
    variants: ["Black", "White"].map((Color) => ({ price: 3000, stock: 0, options: { Color } })),
  })
  const file = `Model,Qty,Cost\r\n${unique("Adapter")} white,5,2600`
  const { sheet } = (await sheets.upload(file, { mode: "purchase", supplier: unique("Khan") })).body
  const match = { row: 0, variant_ids: variants.map(({ id }) => id) }

  expect((await admin.post(`/admin/price-sheets/${sheet.id}`, { match })).sheet.rows).toMatchObject(
    [{ action: "update", choice: "White", stock: 5 }],
  )
})

describe("a cost", () => {
  test("that is unknown is in no profit, and one given later counts from then on", async () => {
    const phone = await desk.stocked(3)
    await sell(phone)
    expect(await books.stock(phone)).toMatchObject({ unit_cost: null })

    kept(await books.setCost(phone, 600))
    await sell(phone)

    expect(await books.salesOf(phone)).toMatchObject({
      sales: 2000,
      sales_without_cost: 1000,
      cost: 600,
      profit: 400,
    })
    expect(await phone.history()).toEqual(["3 count", "-1 sale", "-1 sale"])
  })

  test("that is unknown takes its sale's courier charges out of the profit too", async () => {
    const [phone, statements] = [await desk.stocked(1), statementsOf(admin)]

    await statements.apply(await statements.upload(postexRow(await desk.ship([line(phone)]))))

    expect(await books.salesOf(phone)).toMatchObject({
      courier_charges: 338,
      charges_without_cost: 338,
      profit: 0,
    })
  })

  test("becomes the phone's own when its IMEI is noted after dispatch", async () => {
    const [phone, imei] = [await desk.stocked(0), newImei()]
    kept(await books.buy([bought(phone, 1, 600, [imei]), bought(phone, 1, 800, [newImei()])]))
    const order = await desk.advance(await desk.ship([line(phone)]), "delivered")
    expect(await books.salesOf(phone)).toMatchObject({ cost: 700 })

    done(await desk.correct(order, { imeis: { [order.items[0].id]: [imei] } }))

    expect([await books.salesOf(phone), await books.stock(phone)]).toMatchObject([
      { cost: 600 },
      { worth: 800 },
    ])
  })

  test("stays a loss for a lost parcel and for a phone that comes back damaged", async () => {
    const phone = await desk.stocked(0)
    kept(await books.buy([bought(phone, 2, 600)]))
    const sale = await sell(phone)

    done(await desk.step(await desk.ship([line(phone)]), "cancelled", { lost: true }))
    done(
      await desk.takeBack(sale, {
        line_id: sale.items[0].id,
        quantity: 1,
        restock: false,
        refund: 1000,
      }),
    )

    expect(await books.salesOf(phone)).toMatchObject({ sales: 0, cost: 1200, profit: -1200 })
  })
})

test("a count becomes a movement, unless the stock has moved since", async () => {
  const phone = await desk.stocked(0)
  kept(await books.buy([bought(phone, 5, 600)]))
  await sell(phone)

  expect(said(await books.count(phone, 5, 3))).toContain("has gone from 5 to 4")
  kept(await books.count(phone, 4, 3))

  expect(await phone.history()).toEqual(["5 purchase", "-1 sale", "-1 count"])
  expect(await books.stock(phone)).toMatchObject({ worth: 1800 })
})

describe("a used phone", () => {
  test("that the shop once sold is bought back, listed, and sold again at its own cost", async () => {
    const [phone, imei] = [await desk.stocked(1), newImei()]
    await sell(phone, 1, { imeis: { [phone.id]: [imei] } })
    const before = await drawer()
    const used = usedPhone({
      imeis: [imei],
      method: "cash",
      storage: "128GB",
      seller: { name: "Bilal", cnic: "۶۱۱۰۱ 1234567 1" },
    })

    const {
      seller,
      lines: [{ variant_id, product_id }],
    } = kept(await books.buyUsed(used))

    expect([seller.cnic, (await drawer()) - before]).toEqual(["61101-1234567-1", -30_000])
    const { handle } = (await admin.get(`/admin/products/${product_id}`)).product
    expect((await admin.store.get(`/store/catalog/${handle}`)).product.variants).toMatchObject([
      { condition: "used", price: 36_000, stock_left: 1 },
    ])
    expect(said(await books.buyUsed(used))).toContain("has not been sold since")
    await sell({ id: variant_id }, 1, { imeis: { [variant_id]: [imei] } })
    expect(await books.salesOf({ product: { id: product_id } })).toMatchObject({ profit: 6000 })
    expect(
      (await desk.list({ q: imei })).imei_history.map(({ outcome }) => outcome).sort(),
    ).toEqual(["bought_back", "out"])
  })

  test("that is worth more than the sale leaves money to pay back, and is no money received", async () => {
    const phone = await desk.stocked(0, 20_000)
    kept(await books.buy([bought(phone, 1, 17_000)]))
    const [order, { received }] = [await sell(phone, 1, { amount: 0 }), await desk.summary()]

    kept(await books.buyUsed(usedPhone({ order_id: order.id })))

    expect(await desk.read(order)).toMatchObject({ total: 20_000, discount: 0, balance: -10_000 })
    expect((await desk.summary()).received).toEqual(received)
    expect(done(await desk.refund(order, 10_000)).balance).toBe(0)
    expect(await books.salesOf(phone)).toMatchObject({ profit: 3000 })
  })

  test("goes back to its seller when the sale is returned, and only so", async () => {
    const phone = await desk.stocked(1, 50_000)
    const order = await sell(phone, 1, { amount: 20_000 })
    const purchase = kept(await books.buyUsed(usedPhone({ order_id: order.id })))
    const before = await drawer()

    expect(
      said(await desk.undo(order, { entry: (await desk.read(order)).payments[1].id })),
    ).toContain("return its purchase")
    expect((await desk.pay(order, 1, { method: "trade_in" })).status).toBe(400)
    done(await desk.takeBack(order, { line_id: order.items[0].id, quantity: 1, refund: 20_000 }))
    kept(await books.sendBack(purchase))

    expect(await desk.read(order)).toMatchObject({ paid: 0, balance: 0 })
    expect([
      await historyOf(admin, purchase.lines[0].variant_id),
      (await drawer()) - before,
    ]).toEqual([["1 purchase", "-1 purchase_return"], -20_000])
  })
})
