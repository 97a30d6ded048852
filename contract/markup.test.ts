import * as fc from "fast-check"
import { expect, test } from "vitest"
import { formatMarkup, markUp, parseMarkup } from "./markup"

test.each([
  ["1500", 45_999, 47_499],
  ["+ Rs. 1,500/-", 45_999, 47_499],
  ["2k", 45_999, 47_999],
  ["5%", 45_999, 48_299],
  ["۲.۵ ٪", 45_999, 47_149],
  ["1.15%", 1000, 1012],
  ["", 45_999, 45_999],
  ["0%", 45_999, 45_999],
])("a markup of %j makes %d into %d", (typed, cost, price) => {
  const markup = parseMarkup(typed)

  expect(markup).not.toBeUndefined()
  expect(markUp(cost, markup)).toBe(price)
})

test.each(["some", "-5%", "-500", "12.5", "5%%", "1000%", "999999999999"])(
  "%j is no markup",
  (typed) => {
    expect(parseMarkup(typed)).toBeUndefined()
  },
)

test("a markup reads back as it is shown", async () => {
  const markups = fc.oneof(
    fc.integer({ min: 1, max: 500_000 }).map((amount) => ({ kind: "rupees", amount })),
    fc.integer({ min: 1, max: 99_999 }).map((parts) => ({ kind: "percent", amount: parts / 100 })),
  )
  await fc.assert(
    fc.property(markups, (markup) => {
      expect(parseMarkup(formatMarkup(markup))).toEqual(markup)
    }),
    { seed: 1 },
  )
})
