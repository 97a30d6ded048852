import * as fc from "fast-check"
import { expect, test } from "vitest"
import { MAX_PRICE } from "./limits"
import { formatRupees, parseRupees } from "./money"

test.each([
  ["45,000", 45_000],
  ["Rs. 45000/-", 45_000],
  ["Rs 45,000 /=", 45_000],
  ["PKR 1,24,999", 124_999],
  ["45000.00", 45_000],
  ["45 000 Rs", 45_000],
  ["44.5K", 44_500],
  ["1.15 lac", 115_000],
  ["2 lakhs", 200_000],
  ["32 hazar", 32_000],
  ["21500 روپے", 21_500],
  ["۱.۲۵ لاکھ", 125_000],
  ["\u200f۴۵۰۰۰", 45_000],
  ["٤٥٠٠٠", 45_000],
])("%s is %i rupees", (typed, amount) => {
  expect(parseRupees(typed)).toBe(amount)
})

test.each(["", "call", "36.5", "36,5", "45.000", "-500", "45000-46000", "1e5", "1.2345k"])(
  "%j is no price",
  (typed) => {
    expect(parseRupees(typed)).toBeNull()
  },
)

test("whatever the shop prints, it can read", async () => {
  await fc.assert(
    fc.property(fc.nat(MAX_PRICE), (amount) => parseRupees(formatRupees(amount)) === amount),
    { seed: 1 },
  )
})
