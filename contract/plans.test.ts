import * as fc from "fast-check"
import { expect, test } from "vitest"
import { offerFor } from "./plan-offer"
import { monthlyParts, planOf } from "./plans"

const PARTS = [
  { day: "2027-01-01", amount: 100 },
  { day: "2027-02-01", amount: 200 },
  { day: "2027-03-01", amount: 300 },
]
const sum = (parts) => parts.reduce((all, { amount }) => all + amount, 0)

test.each([
  ["2027-02-01", 150, { missed: 0, due: 150 }],
  ["2027-02-02", 150, { missed: 150, due: 150 }],
  ["2027-02-02", 450, { missed: 0, due: 0 }],
  ["2026-12-31", 0, { missed: 0, due: 0 }],
])("on %s, with %i paid", (today, paid, expected) => {
  expect(planOf(PARTS, { total: 600, paid }, today)).toMatchObject(expected)
})

test.each([
  [650, [100, 200, 350]],
  [250, [100, 150]],
])("a total that has become %i changes the last parts", (total, amounts) => {
  expect(planOf(PARTS, { total, paid: 0 }, "2027-01-01").parts.map(({ amount }) => amount)).toEqual(
    amounts,
  )
})

test("the 31st is a shorter month's last day, and the 31st again after it", () => {
  expect(monthlyParts(100, 0, 3, "2027-01-01", "2027-01-31").map(({ day }) => day)).toEqual([
    "2027-01-31",
    "2027-02-28",
    "2027-03-31",
  ])
})

test("parts are whole rupees that sum exactly, and are what the product page offered", async () => {
  const percent = fc.nat(90)
  await fc.assert(
    fc.property(
      fc.integer({ min: 1000, max: 900_000 }),
      fc.integer({ min: 1, max: 36 }),
      percent,
      percent,
      (price, months, advance_percent, fee_percent) => {
        const { total, advance, monthly } = offerFor(price, {
          months,
          advance_percent,
          fee_percent,
          min_price: 0,
        })
        const parts = monthlyParts(total, advance, months, "2027-01-31")

        expect([sum(parts), Number.isInteger(monthly)]).toEqual([total, true])
        expect(parts.slice(-months).map(({ amount }) => amount)).toEqual(
          Array(months).fill(monthly),
        )
      },
    ),
  )
})
