import { expect, test } from "vitest"
import { cacheKey } from "./page-cache"

test.each(["/", "/_.data", "/covers.data?page=2", "/phones/new/oppo", "/products/a?variant=1"])(
  "%s is shared",
  (address) => expect(cacheKey(address)).toBe(address),
)

test.each(["/orders/abc", "/orders/abc.data", "/profile", "/checkout/send", "//cart"])(
  "%s is not shared",
  (address) => expect(cacheKey(address)).toBeNull(),
)

test("a link that passed through an app shares the page of the plain link", () => {
  expect(cacheKey("/covers?fbclid=1&utm_source=ig")).toBe("/covers")
  expect(cacheKey("/search?igsh=1&q=what?")).toBe("/search?q=what?")
})
