import * as fc from "fast-check"
import { expect, test } from "vitest"
import { presentProduct } from "./public-product"

function present(product = {}, ...variants) {
  const all = (variants.length > 0 ? variants : [{}]).map(
    ({ options = {}, price = 1000, ...rest }, rank) => ({
      id: `variant_${rank}`,
      variant_rank: rank,
      options: Object.entries(options).map(([option_id, value]) => ({ option_id, value })),
      calculated_price: { calculated_amount: price, original_amount: price },
      ...rest,
    }),
  )
  const record = {
    status: "published",
    created_at: new Date(0),
    sales_channels: [{ id: "shop" }],
    images: [],
    options: all[0].options.map(({ option_id }) => ({ id: option_id, title: option_id })),
    variants: all,
    ...product,
  }
  return presentProduct(record, "shop")
}

test.each([
  [
    { Colour: "Red", storage: "256", RAM: "8 gb" },
    { configuration: "8GB / 256GB", color: "Red" },
  ],
  [
    { PTA: "Non-PTA", Storage: "1 tb" },
    { configuration: "1TB · Non-PTA", ram: null },
  ],
  [{ Length: "2 m" }, { configuration: "2 m", options: { Length: "2 m" } }],
  [{ "Default option": "Default option value" }, { configuration: null, options: {} }],
])("the options %j read as %j", (options, choice) => {
  expect(present({}, { options }).variants[0]).toMatchObject(choice)
})

test("variants come cheapest first, in whole rupees, without those that have no price", () => {
  const product = present({}, { price: 900.4 }, { price: null }, { price: 500 })

  expect([product.price, ...product.variants.map(({ price }) => price)]).toEqual([500, 500, 900])
})

test.each([
  [
    { pta_status: "Non-PTA", condition: "Open Box" },
    { pta_status: "not_approved", condition: "open_box" },
  ],
  [
    { pta_status: "maybe", condition: 3, warranty: " " },
    { pta_status: null, condition: null, warranty: null },
  ],
  [{ earlier_price: "1,200" }, { earlier_price: 1200 }],
  [{ earlier_price: 1000 }, { earlier_price: null }],
  [{ sold_out: "true" }, { available: false }],
  [{ sold_out: "false" }, { available: true }],
])("the metadata %j reads as %j", (metadata, facts) => {
  expect(present({}, { metadata }).variants[0]).toMatchObject(facts)
})

test.each([
  [{ availability: 6 }, { available: true, stock_left: null }],
  [{ availability: 5 }, { available: true, stock_left: 5 }],
  [{ availability: -1 }, { available: false, stock_left: null }],
  [
    { availability: 0, allow_backorder: true },
    { available: true, stock_left: null },
  ],
])("counted stock of %j shows as %j", (stock, shown) => {
  expect(present({}, { manage_inventory: true, ...stock }).variants[0]).toMatchObject(shown)
})

test("a colour is black until it has a readable hex, and no picture can be a script", () => {
  const colors = {
    Red: { hex: "F00", image: "/static/red.jpg" },
    Odd: { hex: "red;x", image: "javascript:1" },
  }
  const images = [
    { url: "data:text/html,x", rank: 0 },
    { url: "//elsewhere/a.jpg", rank: 1 },
  ]
  const variants = ["Red", "Odd", "constructor"].map((Color) => ({ options: { Color } }))

  expect(present({ metadata: { colors }, images }, ...variants)).toMatchObject({
    images: [],
    colors: [
      { name: "Red", hex: "#ff0000", image: "/static/red.jpg" },
      { name: "Odd", hex: "#000000", image: null },
      { name: "constructor", hex: "#000000", image: null },
    ],
  })
})

test("no metadata can keep a product from showing", async () => {
  const names = fc.constantFrom(
    "sold_out",
    "notes",
    "colors",
    "warranty",
    "condition",
    "earlier_price",
  )
  const odd = fc.oneof(fc.jsonValue(), fc.constant({ toString: 1 }), fc.constant("Infinity"))
  await fc.assert(
    fc.property(fc.dictionary(names, odd), (metadata) => {
      const { price, notes, variants } = present({ metadata }, { metadata })
      expect(price).toBe(1000)
      expect(`${notes} ${variants[0].warranty} ${variants[0].earlier_price}`).not.toMatch(
        /\[object|Infinity$/,
      )
    }),
    { seed: 1, numRuns: 500 },
  )
})
