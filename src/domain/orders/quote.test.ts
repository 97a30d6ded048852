import * as fc from "fast-check"
import { expect, test } from "vitest"
import { digestOf, orderIdFor } from "./keys"
import { mergeItems, quoteFor } from "./quote"

const ids = fc.constantFrom("a", "b", "c")
const carts = fc.array(fc.record({ variant_id: ids, quantity: fc.integer({ min: 1, max: 9 }) }), {
  minLength: 1,
})
const offers = fc.dictionary(
  ids,
  fc.record({
    line: fc.record({ unit_price: fc.integer({ min: 1, max: 999_999 }) }),
    stock: fc.option(fc.nat(20)),
  }),
)

test("a quote charges for every unit that the stock covers, and for delivery once", async () => {
  await fc.assert(
    fc.property(carts, offers, (items, byId) => {
      const asked = (id) =>
        items.filter((i) => i.variant_id === id).reduce((n, i) => n + i.quantity, 0)
      const subtotal = Object.entries(byId)
        .filter(([id, { stock }]) => asked(id) <= (stock ?? Infinity))
        .reduce((sum, [id, { line }]) => sum + asked(id) * line.unit_price, 0)

      const quote = quoteFor(mergeItems(items), new Map(Object.entries(byId)), 250)

      expect(quote).toMatchObject({ subtotal, total: subtotal && subtotal + 250 })
    }),
    { seed: 1 },
  )
})

test("items are the same in any order and however they are split into lines", async () => {
  await fc.assert(
    fc.property(carts, (items) => {
      const singles = items.flatMap((item) => Array(item.quantity).fill({ ...item, quantity: 1 }))
      const digest = digestOf(mergeItems(items))

      expect(digestOf(mergeItems(singles.toReversed()))).toBe(digest)
      expect(digestOf(mergeItems(singles.slice(1)))).not.toBe(digest)
    }),
    { seed: 1 },
  )
})

test("an order's id can't be worked out from its key alone", () => {
  expect(orderIdFor("key", "one secret")).not.toBe(orderIdFor("key", "another"))
})
