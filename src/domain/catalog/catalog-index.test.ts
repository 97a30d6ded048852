import * as fc from "fast-check"
import { expect, test } from "vitest"
import { CatalogIndex } from "./catalog-index"
import { toIndexEntry } from "./row"

const term = (id: string, parent_id: string | null = null) => ({
  id,
  handle: id,
  name: id,
  parent_id,
})
const taxonomy = {
  brands: [term("oppo"), term("vivo")],
  categories: [term("phone"), term("cover"), term("foldable", "phone")],
}

const price = fc.integer({ min: 1, max: 6 })
const ram = fc.constantFrom("4GB", "8GB")
const brand = fc.constantFrom("oppo", "vivo")
const offer = fc.record({
  price,
  ram: fc.option(ram),
  storage: fc.constant(null),
  condition: fc.constantFrom(null, "new", "used"),
  available: fc.boolean(),
})
const product = fc.record({
  title: fc.constantFrom("Zephyr", "Quill"),
  brand_id: fc.option(brand),
  category_ids: fc.subarray(["phone", "cover", "foldable"]),
  offers: fc.array(offer, { minLength: 1, maxLength: 4 }),
})
const query = fc.record(
  {
    category: fc.constantFrom(["phone"], ["cover", "foldable"]),
    brand: fc.tuple(brand),
    ram: fc.tuple(ram),
    condition: fc.constantFrom(["new"], ["used"]),
    min_price: price,
    max_price: price,
    in_stock: fc.boolean(),
  },
  { requiredKeys: [] },
)

function shelfOf(products) {
  const entries = products.map((each, place) => {
    const id = String(place).padStart(2, "0")
    const offers = each.offers.toSorted((a, b) => a.price - b.price)
    return toIndexEntry(
      { ...each, id, handle: id, created_at: "", option_values: [], fits: [], offers },
      taxonomy,
    )
  })
  return new CatalogIndex(entries, taxonomy)
}

function matchingPrices({ brand_id, category_ids, offers }, wanted) {
  const categories = category_ids.includes("foldable") ? [...category_ids, "phone"] : category_ids
  return offers
    .filter(() => offers.some((each) => each.available || each.condition !== "used"))
    .filter(() => wanted.brand?.includes(brand_id) ?? true)
    .filter(() => wanted.category?.some((id) => categories.includes(id)) ?? true)
    .filter((each) => wanted.ram?.includes(each.ram) ?? true)
    .filter((each) => wanted.condition?.includes(each.condition ?? "new") ?? true)
    .filter(
      (each) => each.price >= (wanted.min_price ?? 0) && each.price <= (wanted.max_price ?? 9),
    )
    .filter((each) => each.available || !wanted.in_stock)
    .map((each) => each.price)
}

const forAnyShelf = (check) =>
  fc.assert(fc.property(fc.array(product, { maxLength: 20 }), query, check), {
    seed: 1,
    numRuns: 300,
  })

test("a list has the products with one variant that passes every filter, by its price, one in stock if there is one", async () => {
  await forAnyShelf((products, wanted) => {
    const expected = products
      .map((each, place) => {
        const inStock = matchingPrices(each, { ...wanted, in_stock: true })
        const prices = inStock.length > 0 ? inStock : matchingPrices(each, wanted)
        return { place, price: Math.min(...prices) }
      })
      .filter((each) => each.price < Infinity)
      .sort((a, b) => a.price - b.price || b.place - a.place)

    const { entries } = shelfOf(products).list({ ...wanted, sort: "price_asc" })

    expect(entries.map(({ id }) => Number(id))).toEqual(expected.map(({ place }) => place))
  })
})

test("the span of prices is that of the variants that pass every filter but the price's", async () => {
  await forAnyShelf((products, wanted) => {
    const { min_price, max_price, ...others } = wanted
    const prices = products.flatMap((each) => matchingPrices(each, others))

    expect(shelfOf(products).list(wanted).facets.price).toEqual(
      prices.length > 0 ? { min: Math.min(...prices), max: Math.max(...prices) } : null,
    )
  })
})

test("a facet's count is the length of the list that choosing it gives", async () => {
  await forAnyShelf((products, wanted) => {
    const index = shelfOf(products)
    const { facets } = index.list(wanted)
    const lengthWith = (filter) => index.list({ ...wanted, ...filter }).entries.length

    const values = {
      category: ["phone", "cover"],
      brand: ["oppo"],
      ram: ["4GB", "8GB"],
      condition: ["new", "used"],
    }
    for (const [name, all] of Object.entries(values)) {
      for (const value of all) {
        const count = facets[name].find((each) => each.value === value)?.count ?? 0
        expect(count).toBe(lengthWith({ [name]: [value] }))
      }
    }
    expect(facets.in_stock).toBe(lengthWith({ in_stock: true }))
  })
})

test("a search has the list and the facets of a shop that holds only what it finds", async () => {
  await forAnyShelf((products, wanted) => {
    const named = products.filter(({ title }) => title === "Zephyr")
    const shown = ({ entries, facets }) => [entries.map(({ offers }) => offers), facets]

    const searched = shelfOf(products).list({ ...wanted, q: "zephyr", sort: "price_asc" })

    expect(shown(searched)).toEqual(shown(shelfOf(named).list({ ...wanted, sort: "price_asc" })))
  })
})
