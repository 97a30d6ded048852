import * as fc from "fast-check"
import { expect, test } from "vitest"
import { readSlideLink } from "./slide-link"

const SHOP = "https://shop.example"

test.each([
  ["/covers", "/covers"],
  [" \u200f/search?q=s24#top\u200e\n", "/search?q=s24#top"],
  ["https://shop.example/products/a?variant=1", "/products/a?variant=1"],
  ["http://SHOP.example", "/"],
  ["shop.example/covers", "/covers"],
  ["www.example.com/sale", "https://www.example.com/sale"],
  ["Https://example.com/a b", "https://example.com/a%20b"],
])("%j leads to %s", (typed, link) => {
  expect(readSlideLink(typed, SHOP)).toBe(link)
})

test.each([
  "javascript:alert(1)",
  "javascript://shop.example/%0Aalert(1)",
  "data:text/html,hello",
  "http://example.com",
  "//example.com",
  "/\\example.com",
  "/\t/example.com",
  "/.//example.com",
  "https://shop.example//example.com",
  "https://shop.example@example.com",
  "covers",
])("%j is no link", (typed) => {
  expect(readSlideLink(typed, SHOP)).toBeNull()
})

test("a link stays in the shop or says https, and reads the same a second time", async () => {
  const piece = fc.constantFrom(
    ..."/ \\ . .. \t : @ ? # https: javascript: shop.example a.b".split(" "),
  )
  const property = fc.property(fc.array(piece), (pieces) => {
    const link = readSlideLink(pieces.join(""), SHOP)
    if (link === null) return
    if (!link.startsWith("https://")) expect(new URL(link, SHOP).origin).toBe(SHOP)
    expect(readSlideLink(link, SHOP)).toBe(link)
  })
  await fc.assert(property, { seed: 5, numRuns: 2000 })
})
