import { expect, test } from "vitest"
import { normalizePhone } from "./phone"

test.each([
  "0300-1234567",
  "0300 1234567",
  "03001234567",
  "3001234567",
  "923001234567",
  "00923001234567",
  "+92 300 1234567",
  "+92 (0300) 123 4567",
  "۰۳۰۰۱۲۳۴۵۶۷",
  "٠٣٠٠١٢٣٤٥٦٧",
  "\u202a+92\u00a0300\u00a01234567\u202c",
])("%s is +923001234567", (typed) => {
  expect(normalizePhone(typed)).toBe("+923001234567")
})

test.each([
  "",
  "call me",
  "0300 123",
  "0300 123456",
  "0300 12345678",
  "03001234567 or 03007654321",
])("%j is no number", (typed) => {
  expect(normalizePhone(typed)).toBeNull()
})
