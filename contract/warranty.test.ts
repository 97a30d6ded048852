import { expect, test } from "vitest"
import { warrantyEnd } from "./warranty"

// The 31st of January in Karachi.
const DELIVERED = "2028-01-30T19:30:00Z"

test.each([
  ["1 year official warranty", "2029-01-30"],
  ["One Year", "2029-01-30"],
  ["12-month", "2029-01-30"],
  ["1 month", "2028-02-29"],
  ["7 days checking", "2028-02-06"],
  ["2 weeks", "2028-02-13"],
  ["۳ دن", "2028-02-02"],
  ["ek saal", "2029-01-30"],
])("%s ends on %s", (words, last) => {
  expect(warrantyEnd(words, DELIVERED)).toBe(last)
})

test.each([
  "Official warranty",
  "8 months left",
  "1.5 years",
  "1 year, and 6 months on the battery",
  "3-6 months",
  "No warranty, 2 years old",
  "2 models",
  null,
])("%s names no last day", (words) => {
  expect(warrantyEnd(words, DELIVERED)).toBeNull()
})
