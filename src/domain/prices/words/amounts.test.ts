import * as fc from "fast-check"
import { expect, test } from "vitest"
import { priceIn, RowProblem, stockIn } from "./amounts"

const inUrdu = (text) => text.replace(/\d/g, (digit) => "۰۱۲۳۴۵۶۷۸۹"[digit])

const NUMBERS = [
  String,
  (price) => price.toLocaleString("en-US"),
  (price) => price.toLocaleString("en-IN"),
  (price) => price.toLocaleString("fr-FR"),
  (price) => price.toFixed(2),
  (price) => `${price / 1000}k`,
  (price) => `${(price / 100_000).toFixed(5)} lac`,
  (price) => `${(price / 100_000).toFixed(5)} Lakh`,
]

test("a price is the same in every spelling", async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 5_000_000 }),
      fc.constantFrom(...NUMBERS),
      fc.constantFrom("", "Rs. ", "Rs.", "rs ", "PKR "),
      fc.constantFrom("", "/-", " /-", "/=", " PKR"),
      fc.constantFrom(String, inUrdu),
      (price, spell, before, after, script) => {
        expect(priceIn(script(`${before}${spell(price)}${after}`))).toBe(price)
      },
    ),
    { seed: 1, numRuns: 2000 },
  )
})

test("any other cell is a problem, or a positive whole number", async () => {
  const unit = fc.constantFrom(..."0123456789,.-/ kK", "Rs", "lac", "e")
  await fc.assert(
    fc.property(fc.string({ unit, minLength: 1 }), (cell) => {
      const price = priceIn(cell)
      return price instanceof RowProblem || (Number.isSafeInteger(price) && price > 0)
    }),
    { seed: 1, numRuns: 2000 },
  )
})

test.each([
  ["on request", '"on request" is not a price.'],
  ["41.5", '"41.5" is not a whole number of rupees.'],
  ["41.500", '"41.500" could be rupees or thousands. Write it without the point.'],
  ["4.15E+04", '"4.15E+04" is not a price.'],
  ["41000-42000", '"41000-42000" is not a price.'],
  ["$410", '"$410" is not a price.'],
  ["0", "Price must be greater than 0"],
])("the price %j is refused with its cause", (cell, message) => {
  expect(priceIn(cell)).toEqual(new RowProblem(message))
})

test.each([
  ["12", 12],
  ["12.0", 12],
  ["۱۲ pcs", 12],
  ["1,200", 1200],
  ["1 200", 1200],
  ["Nil", 0],
  ["No", 0],
  ["Out of stock", 0],
  ["", undefined],
  ["-", undefined],
  ["N/A", undefined],
  ["Available", undefined],
])("the stock %j is %j", (cell, stock) => {
  expect(stockIn(cell)).toBe(stock)
})

test.each(["-3", "2.5", "1.200", "10+", "a few", "100001"])("the stock %j is refused", (cell) => {
  expect(stockIn(cell)).toBeInstanceOf(RowProblem)
})
