import { expect, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"
import { inDatabase } from "../support/database"
import { contentOf, productForms, variantForm, withVariant } from "../support/product-forms"

const admin = await signInAsOwner()
const { read, save, attempt, inMedusa, inShop } = productForms(admin)

const variantOf = (product, { id }) => product.variants.find((each) => each.id === id)

test("any product of the dashboard's can be read, and saving it unchanged writes nothing", async () => {
  const options = [{ title: "Size", values: ["S"] }]
  const bare = async (fields) =>
    (await admin.post("/admin/products", { title: unique("Bare"), options, ...fields })).product
  const products = [
    await admin.createProduct({ status: "proposed", description: " Two\r\nlines " }),
    await admin.createProduct({
      thumbnail: "/static/thumb.webp",
      images: [{ url: "/static/a.webp" }, { url: "javascript:void 0" }],
      metadata: { colors: "many", sold_out: "yes", notes: 5 },
      variants: [
        { price: 900, options: { ROM: "8 gb", Colour: "red" }, stock: 2 },
        { price: 0, options: { ROM: "8GB", Colour: "Red" }, metadata: { condition: "Open Box" } },
      ],
    }),
    await bare({}),
    await bare({ variants: [{ title: "No price", options: { Size: "S" }, prices: [] }] }),
  ]
  // Stored before Medusa's routes kept the form's limits.
  const { id, variants } = products[1]
  await inDatabase(
    process.env.TEST_SHOP_FOLDER!,
    `update product set title = '${unique("Long".repeat(60))}' where id = '${id}';
     update price set amount = 900.4, raw_amount = '{"value": "900.4", "precision": 20}'
     where price_set_id = (
       select price_set_id from product_variant_price_set where variant_id = '${variants[0].id}'
     )`,
  )

  for (const product of products) {
    const before = await inMedusa(product)
    const form = await read(product)
    expect(await save(form)).toEqual(form)
    expect(await inMedusa(product)).toEqual(before)

    const priced = await save(form, { hidden: false, ...withVariant(form, 0, { price: 77 }) })
    expect((await inShop(priced)).body.product.price).toBe(77)
  }
})

test("a product edited in turn in the form and in the dashboard loses nothing", async () => {
  const { product_tag: tag } = await admin.post("/admin/product-tags", { value: unique("Tag") })
  const extra = await admin.createCategory()
  const made = await admin.createProduct({
    category: "gadget",
    status: "proposed",
    subtitle: "Subtitle",
    tags: [{ id: tag.id }],
    thumbnail: "/static/thumb.webp",
    images: [{ url: "/static/a.webp" }, { url: "/static/b.webp" }],
    metadata: { supplier: "Hall Road", colors: { Red: { hex: "#ff0000", code: "R1" } } },
    variants: [{ price: 500, options: { ROM: "64 gb", Colour: "Red" }, metadata: { bin: 4 } }],
  })
  const [first] = made.variants
  const path = `/admin/products/${made.id}`
  const stale = await read(made)
  const codes = { title: "The red one", sku: unique("SKU"), barcode: unique("Barcode") }
  const categories = [...(await inMedusa(made)).categories, extra].map(({ id }) => ({ id }))
  await admin.post(path, { categories })
  await admin.post(`${path}/variants/${first.id}`, {
    ...codes,
    prices: [
      { currency_code: "pkr", amount: 600 },
      { currency_code: "pkr", amount: 600, rules: { region_id: admin.shop.default_region_id } },
      { currency_code: "pkr", amount: 450, min_quantity: 10 },
      { currency_code: "usd", amount: 2.5 },
    ],
  })
  expect((await attempt(stale, { notes: "Late" })).body.code).toBe("product_changed")

  const before = await inMedusa(made)
  const form = await read(made)
  const withSku = (sku: string) => attempt(form, { variants: [{ ...form.variants[0], sku }] })
  expect((await withSku("Another")).body.message).toMatch(/SKU is changed in the dashboard/)
  expect((await withSku(codes.sku)).status).toBe(200)
  await save(form, {
    title: unique("Renamed"),
    notes: "Boxed",
    category: "charger",
    images: ["/static/thumb.webp", "/static/b.webp", "/static/c.webp", "/static/a.webp"],
    colors: [
      { ...form.colors[0], hex: "#cc0000" },
      { name: "Tan", hex: "#d2b48c", image: null },
    ],
    options: ["ROM", "PTA"],
    variants: [
      { ...form.variants[0], options: { ROM: "64GB", PTA: "Yes" }, price: 650, warranty: "1 year" },
      variantForm({ options: { ROM: "64GB", PTA: "No" }, color: "Tan" }),
    ],
  })

  const after = await inMedusa(made)
  const [a, b] = before.images
  const prices = (product) =>
    variantOf(product, first).prices.toSorted(
      (x, y) => x.amount - y.amount || x.id.localeCompare(y.id),
    )
  const values = ({ title, values }) => [title, values.map(({ value }) => value).sort()]
  expect(after).toMatchObject({
    handle: made.handle,
    status: "proposed",
    subtitle: "Subtitle",
    tags: [{ id: tag.id }],
    thumbnail: `${process.env.TEST_SHOP_URL}/static/thumb.webp`,
    images: [{ id: b.id }, { url: `${process.env.TEST_SHOP_URL}/static/c.webp` }, { id: a.id }],
    metadata: { supplier: "Hall Road", colors: { Red: { hex: "#cc0000", code: "R1" } } },
  })
  expect(after.categories.map(({ handle }) => handle).sort()).toEqual(
    ["charger", extra.handle].sort(),
  )
  expect(Object.fromEntries(after.options.map(values))).toEqual({
    ROM: ["64 gb"],
    Colour: ["Red", "Tan"],
    PTA: ["No", "Yes"],
  })
  expect(variantOf(after, first)).toMatchObject({
    ...codes,
    metadata: { bin: 4, warranty: "1 year" },
  })
  expect(prices(after)).toMatchObject(
    prices(before).map(({ id, amount, rules, min_quantity }) => ({
      id,
      rules,
      min_quantity,
      amount: amount === 600 ? 650 : amount,
    })),
  )

  const saved = await read(made)
  await admin.post(path, { subtitle: "Changed", metadata: { supplier: "Blue Area" } })
  expect(await read(made)).toEqual(saved)
})

test("a sale's price and an option that other products share are left alone", async () => {
  const title = unique("Size")
  const { product_option: option } = await admin.post("/admin/product-options", {
    title,
    values: ["S", "M"],
  })
  const sized = (size) => ({
    options: [{ id: option.id }],
    variants: [{ price: 500, options: { [title]: size } }],
  })
  const [mine, other] = await admin.createProducts([sized("S"), sized("S")])
  const { price_list } = await admin.post("/admin/price-lists", {
    title: unique("Sale"),
    description: "Sale",
    status: "active",
    prices: [{ variant_id: mine.variants[0].id, currency_code: "pkr", amount: 300 }],
  })
  const before = await inMedusa(other)
  const form = await read(mine)

  const larger = await save(form, withVariant(form, 0, { options: { [title]: "L" }, price: 800 }))
  const [offer] = (await inShop(mine)).body.product.variants
  await save(larger, { options: ["Fit"], ...withVariant(larger, 0, { options: { Fit: "L" } }) })

  expect(form.variants[0].price).toBe(500)
  expect(offer).toMatchObject({ configuration: "L", price: 300, earlier_price: 800 })
  expect(contentOf(await inMedusa(other))).toEqual(contentOf(before))
  await admin.delete(`/admin/price-lists/${price_list.id}`)
})
