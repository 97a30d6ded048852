import { expect, it } from "vitest"
import { formatShopTime } from "#contract/time"

it.each([
  ["2026-03-05T16:30:00Z", "5 Mar 2026, 9:30 PM"],
  ["2026-12-31T19:05:00Z", "1 Jan 2027, 12:05 AM"],
])("%s is %s in Pakistan", (instant, text) => {
  expect(formatShopTime(instant)).toBe(text)
})
