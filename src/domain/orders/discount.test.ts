import * as fc from "fast-check"
import { expect, test } from "vitest"
import { sharesOf } from "./discount"

const line = fc.record({
  quantity: fc.integer({ min: 0, max: 99 }),
  unit_price: fc.nat(1_000_000),
})

test("a discount's shares are whole, add up to it, and take no line below nothing", async () => {
  const property = fc.property(fc.array(line, { minLength: 1 }), fc.nat(100), (lines, percent) => {
    const worths = lines.map(({ quantity, unit_price }) => quantity * unit_price)
    const discount = Math.floor((worths.reduce((a, b) => a + b) * percent) / 100)

    const shares = sharesOf(discount, lines)

    expect(shares.reduce((a, b) => a + b)).toBe(discount)
    expect(shares.filter((n, at) => !Number.isInteger(n) || n < 0 || n > worths[at]!)).toEqual([])
  })

  await fc.assert(property, { seed: 6 })
})
