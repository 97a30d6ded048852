import { expect, test } from "vitest"
import { BRAND_NAMES, CATEGORY_NAMES } from "#contract/taxonomy"
import { signInAsOwner } from "../support/admin"

const admin = await signInAsOwner()
const { store } = admin

const { handle: category } = await admin.createCategory()
const variant = (RAM: string, Storage: string, price: number, more = {}) => ({
  options: { RAM, Storage },
  price,
  ...more,
})
const [mixed] = await admin.createProducts([
  {
    title: "Mixed",
    category,
    brand: "oppo",
    variants: [variant("4", "64", 40_000), variant("8", "128", 60_000)],
  },
  {
    title: "Cheap",
    category,
    brand: "vivo",
    variants: [variant("8GB", "128GB", 48_000, { stock: 0 })],
  },
  {
    title: "Used",
    category,
    brand: "vivo",
    variants: [variant("8 gb", "1tb", 90_000, { metadata: { condition: "Used" } })],
  },
  { title: "A Mystery Box", category, price: 500 },
])

const list = (query: string) => store.get(`/store/catalog?category=${category}&${query}`)
const titles = async (query: string) =>
  (await list(`sort=price_asc&${query}`)).products.map(({ title }) => title)

test.each([
  ["", ["A Mystery Box", "Mixed", "Cheap", "Used"]],
  ["mystery=false", ["Mixed", "Cheap", "Used"]],
  ["ram=8GB&max_price=50000", ["Cheap"]],
  ["ram=8", ["Cheap", "Mixed", "Used"]],
  ["storage=64GB,1TB", ["Mixed", "Used"]],
  ["brand=oppo&brand=vivo&min_price=60000", ["Mixed", "Used"]],
  ["condition=used", ["Used"]],
  ["condition=new&in_stock=true", ["A Mystery Box", "Mixed"]],
  ["brand=nobody", []],
  ["q=&min_price=&limit=2&offset=1", ["Mixed", "Cheap"]],
])("?%s lists %j", async (query, expected) => {
  expect(await titles(query)).toEqual(expected)
})

test("the dearest comes first, by its lowest price that matches", async () => {
  const dearest = async (query: string) =>
    (await list(`sort=price_desc&${query}`)).products.map(({ title }) => title)

  expect(await dearest("")).toEqual(["Used", "Cheap", "Mixed", "A Mystery Box"])
  expect(await dearest("ram=8")).toEqual(["Used", "Mixed", "Cheap"])
})

test("a card has the price and the variant that matched", async () => {
  const { products } = await list("ram=8GB&brand=oppo")
  expect(products).toMatchObject([{ price: 60_000, variant_id: mixed.variants[1].id }])
})

test("a facet counts under every filter but its own", async () => {
  const { count, facets } = await list("brand=vivo&storage=128GB")
  const counts = (facet) => facet.map(({ value, count }) => [value, count])

  expect(count).toBe(1)
  expect(counts(facets.brand)).toEqual([
    ["vivo", 1],
    ["oppo", 1],
  ])
  expect(counts(facets.storage)).toEqual([
    ["128GB", 1],
    ["1TB", 1],
  ])
  expect(facets).toMatchObject({ in_stock: 0, price: { min: 48_000, max: 48_000 } })
})

test.each([
  ["limit=101", /^limit: Must be a whole number from 1 to 100/],
  ["offset=-1", /^offset: /],
  ["min_price=cheap", /^min_price: /],
  ["sort=random", /^sort: /],
  ["brand[a]=b", /^brand/],
  ["colour=red", /colour/],
  [`q=${"a".repeat(101)}`, /^q: Must be at most 100 characters/],
])("?%s is refused by name", async (query, cause) => {
  const { status, body } = await store.send("GET", `/store/catalog?${query}`)
  expect([status, body.type]).toEqual([400, "invalid_data"])
  expect(body.message).toMatch(cause)
})

test("a product with none of the shop's metadata, and no picture, is whole", async () => {
  const made = await admin.createProduct({
    title: "Plain",
    handle: `سادہ-${category}`,
    categories: [],
  })

  const { product } = await store.get(`/store/catalog/${encodeURIComponent(made.handle)}`)

  expect(product).toMatchObject({
    images: [],
    colors: [],
    options: [],
    brand: null,
    category: null,
  })
  expect(product.variants).toMatchObject([
    { options: {}, configuration: null, price: 1000, available: true },
  ])
})

test.each(["missing", "%25"])("the handle %s is not found", async (handle) => {
  expect((await store.send("GET", `/store/catalog/${handle}`)).status).toBe(404)
})

test.each([
  ["iphone15", "iPhone 15"],
  ["samsng a15", "Samsung Galaxy A15"],
  ["s24 ultra 256", "Samsung Galaxy S24 Ultra"],
  ["redmi note13", "Redmi Note 13"],
  ["type c charger", expect.stringContaining("USB-C Charger")],
  ["A15", "Samsung Galaxy A15"],
  ["s24+", "Samsung Galaxy S24+"],
])("in the demo, a search for %s leads with the right product", async (typed, title) => {
  const { products } = await store.get(`/store/catalog?q=${encodeURIComponent(typed)}`)
  expect(products[0].title).toEqual(title)
})

test("the demo fills every brand and category, and says that it is one", async () => {
  const { shop } = await store.get("/store/shop")
  const filled = (terms, count) =>
    terms.filter((term) => term[count] > 0).map(({ handle }) => handle)

  expect(shop.demo).toBe(true)
  expect(filled(shop.brands, "phone_count").slice(0, 13)).toEqual(Object.keys(BRAND_NAMES))
  expect(filled(shop.categories, "product_count").slice(0, 6)).toEqual(Object.keys(CATEGORY_NAMES))
  const { images } = await store.get("/store/carousel")
  expect(images.map(({ display_order }) => display_order)).toEqual([0, 1, 2, 3])
})
