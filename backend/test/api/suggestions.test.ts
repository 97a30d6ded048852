import { expect, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"
import { productForms, withVariant } from "../support/product-forms"

const admin = await signInAsOwner()
const { create, save, attempt } = productForms(admin)

const handles = (products) => products.map(({ handle }) => handle)
const suggest = (...products) => admin.store.get(`/store/suggestions?for=${handles(products)}`)

async function phonesAndCover() {
  const family = unique("Nova")
  const plain = await create({ title: `${family} 15`, category: "phone" })
  const max = await create({ title: `${family} 15 Pro Max`, category: "phone" })
  const { handle: category } = await admin.createCategory()
  const cover = await create({ category, fits: [plain.id, max.id] }, [
    { options: { Fits: "Nova 15" }, price: 500 },
    { options: { Fits: "Nova 15 Pro Max" }, price: 700 },
  ])
  return { plain, max, category, cover }
}

test("a phone is offered what fits it, in the variant that is made for it", async () => {
  const { plain, max, category, cover } = await phonesAndCover()
  const charger = await create({ category, fits: [max.id] })
  await create({ category, fits: [max.id], hidden: true })
  await create({ category, fits: [max.id], sold_out: true })

  expect((await suggest(plain)).accessories).toMatchObject([{ handle: cover.handle, price: 500 }])
  expect((await suggest(max)).accessories).toMatchObject([
    { handle: charger.handle },
    { handle: cover.handle, variant_id: cover.variants[1].id, price: 700 },
  ])
  expect((await suggest(cover)).fits.map(({ name }) => name)).toEqual([plain.title, max.title])
  expect(await suggest(max, cover)).toMatchObject({
    accessories: [{ handle: charger.handle }],
    similar: [],
  })

  await save(cover, withVariant(cover, 1, { sold_out: true }))
  expect(handles((await suggest(max)).accessories)).toEqual([charger.handle])
})

test("a search shows the variant whose model and colour it names", async () => {
  const { handle: category } = await admin.createCategory()
  const cover = await create({ category, title: unique("Rugged") }, [
    { options: { Fits: "Galaxy A15" }, price: 500 },
    { options: { Fits: "Galaxy A55" }, price: 600 },
    { options: { Fits: "Galaxy A55 Plus" }, price: 550 },
  ])
  const strap = await admin.createProduct({
    variants: ["Black", "Teal"].map((Color) => ({ options: { Color }, price: 300 })),
  })
  const shown = async ({ title }, words: string, more = "") => {
    const { products } = await admin.store.get(`/store/catalog?q=${title} ${words}${more}`)
    const card = products.find((each) => each.title === title)
    return card?.variants.find(({ id }) => id === card.variant_id)
  }

  expect((await shown(cover, "")).price).toBe(500)
  expect((await shown(cover, "a55")).price).toBe(600)
  expect((await shown(cover, "a55 plus")).price).toBe(550)
  expect(await shown(cover, "a55", "&max_price=500")).toBeUndefined()
  await expect.poll(async () => (await shown(strap, "teal"))?.color).toBe("Teal")
  expect((await shown(strap, "black")).color).toBe("Black")
})

test("a list is filtered by phone, and counts the phones under its other filters", async () => {
  const { plain, max, category, cover } = await phonesAndCover()
  const dear = await create({ category, fits: [plain.id] }, [{ price: 9000 }])
  await create({ category })
  const list = (query: string) => admin.store.get(`/store/catalog?category=${category}&${query}`)

  expect(await list(`fits=${max.handle}`)).toMatchObject({
    products: [{ id: cover.id, variant_id: cover.variants[1].id, price: 700 }],
    facets: {
      fits: [
        { value: plain.handle, label: plain.title, count: 2 },
        { value: max.handle, label: max.title, count: 1 },
      ],
    },
  })
  expect(handles((await list(`fits=${plain.handle}`)).products)).toEqual(handles([dear, cover]))
  expect((await list("min_price=5000")).facets.fits).toMatchObject([{ count: 1 }])
  expect((await list("fits=no-such-phone")).count).toBe(0)

  await admin.delete(`/admin/products/${max.id}`)
  expect((await list("")).facets.fits).toMatchObject([{ value: plain.handle }])
})

test("with a phone chosen, filters, order and counts go by the variant that is made for it", async () => {
  const { plain, max, category, cover } = await phonesAndCover()
  const between = await create({ category, fits: [max.id] }, [{ price: 600 }])
  const list = (query: string) =>
    admin.store.get(`/store/catalog?category=${category}&fits=${max.handle}&${query}`)

  expect(handles((await list("sort=price_asc")).products)).toEqual(handles([between, cover]))
  expect(await list("max_price=650")).toMatchObject({
    count: 1,
    products: [{ id: between.id }],
    facets: {
      price: { min: 600, max: 700 },
      fits: [
        { value: plain.handle, count: 1 },
        { value: max.handle, count: 1 },
      ],
    },
  })

  await save(cover, withVariant(cover, 1, { sold_out: true }))
  expect(handles((await list("in_stock=true")).products)).toEqual([between.handle])
})

test("similar products are of the category, in stock, and within a quarter of the price", async () => {
  const { handle: category } = await admin.createCategory()
  const at = (price: number, fields = {}) => create({ category, ...fields }, [{ price }])
  const product = await at(1000)
  const near = [await at(950), await at(1250)]
  await at(1251)
  await at(749)
  await at(1000, { sold_out: true })
  await at(1000, { category: "gadget" })

  expect(handles((await suggest(product)).similar)).toEqual(handles(near))
})

test.each([
  [["galaxy-a15"], "fits[0]: Must be an id, such as prod_01J or variant_01J."],
  [
    Array.from({ length: 101 }, (_, at) => `prod_${at}`),
    "A product can have at most 100 phones that it fits.",
  ],
])("a bad list of phones is refused: %#", async (fits, message) => {
  expect(await attempt(await create(), { fits })).toMatchObject({ status: 400, body: { message } })
})
