import * as fc from "fast-check"
import { expect, test } from "vitest"
import { normalizeImei } from "./imei"

const IMEI = "490154203237518"

test.each([
  IMEI,
  " 49-015420-323751-8\n",
  "49 015420 323751 8",
  "490154/20/323751/8",
  "IMEI: 490154203237518",
  "imei490154203237518",
  "IMEI 2: 490154203237518 / 01",
  "\u202a۴۹۰۱۵۴۲۰۳۲۳۷۵۱۸\u202c",
  "\u206649015420\u034f3237518\ufe0f\u2069",
  "\u3164490154\u2011203237518",
])("%j is read as its 15 digits", (typed) => {
  expect(normalizeImei(typed)).toBe(IMEI)
})

test.each(["", "49015420323751", `${IMEI}0`, `${IMEI} ${IMEI}`, "49O154203237518"])(
  "%j is no IMEI",
  (typed) => {
    expect(normalizeImei(typed)).toBeNull()
  },
)

test("a slip in any one digit is caught", async () => {
  await fc.assert(
    fc.property(fc.nat(14), fc.integer({ min: 1, max: 9 }), (place, slip) => {
      const digits = [...IMEI].with(place, String((Number(IMEI[place]) + slip) % 10))

      expect(normalizeImei(digits.join(""))).toBeNull()
    }),
    { seed: 1 },
  )
})
