import { expect, test } from "vitest"
import { newMember } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { eventually } from "../support/api"
import { inDatabase } from "../support/database"
import { priceHistories } from "../support/price-history"
import { productForms, withVariant } from "../support/product-forms"
import { priceSheets } from "../support/sheets"

const admin = await signInAsOwner()
const { changes, recorded, daysPass, reprice } = priceHistories(admin)
const forms = productForms(admin)
const sheets = priceSheets(admin)

const OWNER = process.env.TEST_ADMIN_EMAIL

const history = async ({ id }) => (await admin.store.get(`/store/price-history/${id}`)).history
const prices = async (variant) => (await history(variant)).points.map(({ price }) => price)
const drops = async () => (await admin.store.get("/store/price-drops")).drops
const dropsOf = async ({ id }) => (await drops()).filter(({ product }) => product.id === id)
const inPublic = (work) => admin.withSettings({ price_history: true }, work)

test("a change by any path is recorded, with who made it where that is known", async () => {
  const assistant = await newMember(admin, "assistant")
  const product = await admin.createProduct({ price: 50_000 })
  const [variant] = product.variants
  const pkr = (amount) => ({ currency_code: "pkr", amount })

  const form = await forms.read(product)
  await productForms(assistant.api).save(form, withVariant(form, 0, { price: 49_000 }))
  await reprice(product, 0, 48_000)
  await assistant.api.post(`/admin/products/${product.id}/variants/batch`, {
    update: [{ id: variant.id, prices: [pkr(47_000)] }],
  })
  await recorded(variant, 47_000)
  const sheet = await sheets.import(`Model,Price\n${product.title},46000`)
  await sheets.undo(sheet)
  const { price_list } = await admin.post("/admin/price-lists", {
    ...{ title: "Sale", description: "Sale", type: "sale", status: "active" },
    prices: [{ variant_id: variant.id, ...pkr(45_000) }],
  })
  await recorded(variant, 45_000)
  await admin.delete(`/admin/price-lists/${price_list.id}`)
  await recorded(variant, 47_000)

  expect((await changes(variant)).toReversed()).toMatchObject([
    { price: 50_000, was: null, by: null },
    { price: 49_000, was: 50_000, by: assistant.email },
    { price: 48_000, by: OWNER },
    { price: 47_000, by: assistant.email, source: null },
    { price: 46_000, by: OWNER, source: "sheet", omitted: "undone" },
    { price: 47_000, by: OWNER, source: "undo" },
    { price: 45_000, by: OWNER },
    { price: 47_000, by: null, omitted: null },
  ])
  const page = await assistant.api.get(`/admin/price-history/${variant.id}?limit=1&offset=6`)
  expect(page).toMatchObject({ count: 8, changes: [{ price: 49_000 }] })
})

test("it outlasts the read model, whose rebuilding adds nothing to it", async () => {
  const product = await admin.createProduct({ price: 1000 })
  await reprice(product, 1, 900)
  const before = await changes(product.variants[0])

  await inDatabase(
    process.env.TEST_SHOP_FOLDER!,
    `delete from catalog_product where id = '${product.id}';
     insert into catalog_change (kind, subject_id) values ('product', '${product.id}')`,
  )
  await eventually("it is rebuilt", async () => (await forms.inShop(product)).status === 200)

  expect(await changes(product.variants[0])).toEqual(before)
})

test("shoppers see it only if the owner chooses, and never who made a change", async () => {
  const product = await admin.createProduct({ price: 1000 })
  const [variant] = product.variants
  await reprice(product, 31, 100)

  expect([await prices(variant), await drops()]).toEqual([[], []])
  await inPublic(async () => {
    const at = expect.any(String)
    expect(await history(variant)).toEqual({
      points: [
        { at, price: 1000 },
        { at, price: 100 },
      ],
      lowest_in_30_days: true,
    })
    expect(await dropsOf(product)).toMatchObject([
      { product: { variant_id: variant.id, price: 100 }, was: 1000 },
    ])

    const soldOut = await forms.save(await forms.read(product), { sold_out: true })
    expect(await dropsOf(product)).toEqual([])
    await forms.save(soldOut, { hidden: true })
    expect(await prices(variant)).toEqual([])
  })
})

test("a slip, and a sheet that is undone days later, leave no false low", async () => {
  const product = await admin.createProduct({ price: 50_000 })
  const [variant] = product.variants
  await reprice(product, 40, 5000)
  await reprice(product, 0, 50_000)
  await daysPass(variant, 2)
  const sheet = await sheets.import(`Model,Price\n${product.title},45000`)
  await daysPass(variant, 3)

  await inPublic(async () => {
    expect(await prices(variant)).toEqual([50_000, 45_000])
    await sheets.undo(sheet)

    expect(await history(variant)).toMatchObject({
      points: [{ price: 50_000 }],
      lowest_in_30_days: false,
    })
    expect(await dropsOf(product)).toEqual([])
  })
})

test("of a draft's prices, shoppers learn only the one that it was published at", async () => {
  const draft = await forms.create({ hidden: true }, [{ price: 3000 }])
  const [variant] = draft.variants
  await daysPass(variant, 2)
  const cheaper = await forms.save(draft, withVariant(draft, 0, { price: 2000 }))
  await reprice(await forms.save(cheaper, { hidden: false }), 2, 1000)

  await inPublic(async () => expect(await prices(variant)).toEqual([2000, 1000]))
  expect(await changes(variant)).toHaveLength(3)
})

test("what is not an id is refused", async () => {
  expect(await admin.store.send("GET", "/store/price-history/a%20b")).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining("Must be an id") },
  })
})

test("prices set in quick succession are each shown by the next request, and each recorded", async () => {
  const [{ handle, variants }] = await admin.createProducts([{ variants: [{ price: 1000 }] }])
  const [variant] = variants
  const shown = async () =>
    (await admin.store.get(`/store/catalog/${handle}`)).product.variants[0].price
  for (let to = 1001; to <= 1010; to++) {
    const changes = [{ variant_id: variant.id, price: { from: to - 1, to } }]
    await admin.post("/admin/price-sheets/prices", { changes })
    expect(await shown()).toBe(to)
  }
  expect(await changes(variant)).toHaveLength(11)
})
