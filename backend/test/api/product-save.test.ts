import * as fc from "fast-check"
import { expect, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"
import { inDatabase } from "../support/database"
import {
  contentOf,
  newProduct,
  productForms,
  variantForm,
  withVariant,
} from "../support/product-forms"

const admin = await signInAsOwner()
const { create, read, save, attempt, inMedusa, inShop } = productForms(admin)

const PHONE = [
  { options: { RAM: "8GB", Storage: "128GB" }, color: "Black", price: 100, stock: 3 },
  { options: { RAM: "8GB", Storage: "256GB" }, color: "Blue", price: 200, warranty: "1 year" },
]
const idsOf = ({ variants }) => variants.map(({ id }) => id)
const sql = (text) => inDatabase(process.env.TEST_SHOP_FOLDER!, text)

/** The live rows of each table of products, prices, stock and the links between them. */
async function countRows() {
  const tables = await sql(`select table_name as name from information_schema.columns
    where column_name = 'deleted_at' and table_name ~ '^(product|price|inventory|image)'`)
  const counts = tables.map(
    ({ name }) => `(select count(*) from ${name} where deleted_at is null) as ${name}`,
  )
  return sql(`select ${counts.join()}`)
}

test("a phone is on sale when its one form is answered, and a price shows as soon", async () => {
  const colors = [
    { name: "Black", hex: "#111111", image: "/static/black.webp" },
    { name: "Blue", hex: "#0000ff", image: null },
  ]
  const images = ["/static/b.webp", "/static/a.webp"]
  const phone = await create({ brand: "oppo", notes: "Boxed", images, colors }, PHONE)

  expect((await inShop(phone)).body.product).toMatchObject({
    brand: { handle: "oppo" },
    category: { handle: "gadget" },
    notes: "Boxed",
    images,
    colors,
    variants: [
      { configuration: "8GB / 128GB", color: "Black", price: 100, stock_left: 3 },
      { configuration: "8GB / 256GB", price: 200, available: true, warranty: "1 year" },
    ],
  })

  const before = await inMedusa(phone)
  const cheaper = await save(phone, withVariant(phone, 0, { price: 90 }))
  const after = await inMedusa(phone)
  expect((await inShop(phone)).body.product.price).toBe(90)
  expect(after.updated_at).toBe(before.updated_at)
  expect(after.variants.find(({ id }) => id === idsOf(phone)[1])).toEqual(
    before.variants.find(({ id }) => id === idsOf(phone)[1]),
  )

  await save(cheaper, { hidden: true })
  expect((await inShop(phone)).status).toBe(404)
})

test("one key makes one product, however many taps send it", async () => {
  const body = newProduct({}, PHONE)

  const answers = await Promise.all([1, 2, 3].map(() => admin.post("/admin/catalog", body)))
  const changed = await admin.send("POST", "/admin/catalog", { ...body, notes: "Typed later" })

  expect(answers).toEqual([answers[0], answers[0], answers[0]])
  expect((await admin.get(`/admin/products?q=${body.title}`)).count).toBe(1)
  expect(changed.body).toMatchObject({ code: "product_changed", product: answers[0].product })
})

test("of several saves from one form, one is written and the others are told", async () => {
  const phone = await create({}, PHONE)

  const answers = await Promise.all(
    [1, 2, 3].map((n) => attempt(phone, { notes: `${n}`, ...withVariant(phone, 0, { price: n }) })),
  )

  const now = await read(phone)
  const refused = answers.filter(({ status }) => status === 409).map(({ body }) => body)
  expect(refused).toMatchObject(Array(2).fill({ code: "product_changed", product: now }))
  expect(now.notes).toBe(`${now.variants[0].price}`)
})

test("a save that fails at its last write leaves the product as it was", async () => {
  const phone = await create({ images: ["/static/a.webp"] }, [
    ...PHONE,
    { ...PHONE[0], color: "Blue", stock: 2 },
  ])
  const before = await inMedusa(phone)
  const title = unique("Doomed")
  const edit = {
    title,
    images: ["/static/b.webp"],
    options: ["RAM", "Storage", "PTA"],
    variants: [
      { ...phone.variants[0], options: { RAM: "12GB", PTA: "Yes" }, price: 5, stock: 9 },
      { ...phone.variants[1], warranty: null, stock: 4 },
      variantForm({ options: { RAM: "4GB" }, color: "Black", stock: 1 }),
    ],
  }
  const unborn = newProduct({ title }, PHONE)
  const alter = (change) => sql(`alter table product ${change}`)
  const rowsBefore = await countRows()

  await alter(`add constraint doomed check (title <> '${title}') not valid`)
  const failed = [await attempt(phone, edit), await admin.send("POST", "/admin/catalog", unborn)]
  await alter("drop constraint doomed")

  expect(failed.map(({ status }) => status)).toEqual([500, 500])
  expect(await read(phone)).toEqual(phone)
  expect(contentOf(await inMedusa(phone))).toEqual(contentOf(before))
  expect(await countRows()).toEqual(rowsBefore)

  expect((await save(phone, edit)).variants.map(({ stock }) => stock)).toEqual([9, 4, 1])
  expect((await inShop((await admin.post("/admin/catalog", unborn)).product)).status).toBe(200)
})

test("variants keep their ids while options and colours come, swap, are renamed and go", async () => {
  let product = await create()
  const [id] = idsOf(product)
  const reshape = async (...choices) => {
    const { options, colors } = newProduct({}, choices)
    const variants = choices.map((choice, place) =>
      variantForm({ ...product.variants[place], color: null, ...choice }),
    )
    product = await save(product, { options, colors, variants })
    expect(product.variants).toMatchObject(choices)
    return idsOf(product)
  }

  const ids = await reshape({ options: { Fits: "A" } }, { options: { Fits: "B" } })
  expect(ids[0]).toBe(id)
  expect(await reshape({ options: { Fits: "B" } }, { options: { Fits: "A" } })).toEqual(ids)
  expect(
    await reshape(
      { options: { Model: "B" }, color: "Red" },
      { options: { Model: "" }, color: "Tan" },
    ),
  ).toEqual(ids)
  expect((await inShop(product)).body.product.variants).toMatchObject([
    { configuration: "B" },
    { configuration: null },
  ])
  expect(await reshape({ options: {}, color: "Rose" }, { options: {}, color: "Red" })).toEqual(ids)
  expect((await inMedusa(product)).options).toMatchObject([
    { title: "Color", values: { length: 2 } },
  ])
  expect(await reshape({ options: {} })).toEqual([id])
})

test("after any run of edits, the product reads as it was last saved", async () => {
  const variant = fc.record({
    keep: fc.boolean(),
    options: fc.record({
      RAM: fc.constantFrom("4GB", "8GB"),
      Fits: fc.constantFrom("A", "B", "کور"),
    }),
    color: fc.constantFrom("Red", "Tan"),
    price: fc.integer({ min: 1, max: 3 }),
    earlier_price: fc.constantFrom(null, 9),
    stock: fc.constantFrom(null, 0, 7),
    sold_out: fc.boolean(),
    condition: fc.constantFrom(null, "used"),
    warranty: fc.constantFrom(null, "1 year"),
  })
  const edit = fc.record({
    fields: fc.record({
      description: fc.constantFrom(null, "One\nTwo"),
      notes: fc.constantFrom(null, "Boxed"),
      category: fc.constantFrom(null, "gadget", "charger"),
      brand: fc.constantFrom(null, "oppo", "vivo"),
      images: fc.shuffledSubarray(["/static/a.webp", "/static/b.webp", "/static/c.webp"]),
      sold_out: fc.boolean(),
      hidden: fc.boolean(),
    }),
    names: fc.subarray(["RAM", "Fits"]),
    colored: fc.boolean(),
    drawn: fc.array(variant, { minLength: 1, maxLength: 4 }),
  })
  let product = await create()

  for (const { fields, names, colored, drawn } of await fc.sample(edit, {
    seed: 5,
    numRuns: process.env.TEST_ALL ? 12 : 4,
  })) {
    const spare = product.variants.toReversed()
    const distinct = new Map()
    for (const { keep, ...each } of drawn) {
      const options = Object.fromEntries(names.map((name) => [name, each.options[name]]))
      const color = colored ? each.color : null
      const kept = keep && spare.pop()
      distinct.set(JSON.stringify([options, color]), { ...each, options, color, id: kept?.id })
    }
    const { key, title, ...form } = newProduct(
      fields,
      [...distinct.values()].map(({ id, ...each }) => (id ? { id, ...each } : each)),
    )

    const isCounted = product.variants.every(
      ({ id, stock }) => stock !== null && form.variants.find((v) => v.id === id)?.stock !== null,
    )
    product = await save(product, form)

    for (const variant of isCounted ? form.variants : []) variant.stock ??= 0
    expect(product).toMatchObject(form)
  }
  await admin.delete(`/admin/products/${product.id}`)
})

test.each([
  [{ title: " \u200f" }, undefined, "Product name is required"],
  [{}, [{ price: 0 }], "Price must be greater than 0"],
  [{}, [{ price: "dear" }], "variants[0].price: Price must be a number."],
  [{ notes: undefined, brand: undefined }, undefined, "notes: Is required. brand: Is required."],
  [{ category: "boats" }, undefined, 'The shop has no category "boats".'],
  [{ brand: "nokla" }, undefined, 'The shop has no brand "nokla".'],
  [{ variants: [] }, undefined, "variants: A product needs at least one variant."],
  [
    {},
    [{ options: JSON.parse('{"__proto__":"A"}') }],
    `An option or a color can't be called "__proto__".`,
  ],
  [{}, [{ color: "constructor" }], `An option or a color can't be called "constructor".`],
])("%j with the variants %j is refused: %s", async (fields, variants, message) => {
  const { status, body } = await admin.send("POST", "/admin/catalog", newProduct(fields, variants))

  expect([status, body.message]).toEqual([400, message])
})
