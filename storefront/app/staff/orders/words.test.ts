import { expect, it } from "vitest"
import { localPhone } from "~/staff/text"
import { describeRecord } from "./words"

it.each([
  ["+923007654321", "0300 7654321"],
  ["+924235761234", "04235761234"],
  ["+447700900123", "+447700900123"],
])("%s is shown as %s", (phone, shown) => {
  expect(localPhone(phone)).toBe(shown)
})

it("a number's record names only what has happened", () => {
  const none = { delivered: 0, refused: 0, cancelled: 0, open: 0 }
  expect(describeRecord(none)).toBe("First order")
  expect(describeRecord({ ...none, delivered: 2, refused: 1 })).toBe(
    "Other orders: 2 delivered, 1 refused",
  )
})
