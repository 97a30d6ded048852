import * as fc from "fast-check"
import { expect, test } from "vitest"
import { inWholeRupees } from "./promotions"

const off = (code: string, item_id: string, amount: number) => ({ code, item_id, amount })
const rounded = (actions, worth) => inWholeRupees(actions, worth).map(({ amount }) => amount)

test("a promotion is rounded once, and not on each of its lines", () => {
  const actions = ["a", "b", "c"].map((line) => off("X", line, 33.4))
  expect(rounded(actions, { a: 334, b: 334, c: 334 })).toEqual([33, 34, 33])
})

test("two promotions that each round up never take more than a line costs", async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 500_000 }),
      fc.integer({ min: 0, max: 1000 }),
      (price, permille) => {
        const first = (price * permille) / 1000
        const shares = rounded([off("X", "a", first), off("Y", "a", price - first)], { a: price })
        expect(shares.every((share) => Number.isInteger(share) && share > 0)).toBe(true)
        expect(shares.reduce((sum, share) => sum + share)).toBe(price)
      },
    ),
    { seed: 1, examples: [[1, 500]] },
  )
})
