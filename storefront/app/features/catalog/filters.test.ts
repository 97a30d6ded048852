import * as fc from "fast-check"
import { expect, test } from "vitest"
import { catalogParameters, listAddress, parseFilters } from "./filters"
import { USED_PHONES_LIST } from "./listing"

const parse = (query: string) => parseFilters(new URLSearchParams(query))

test("a list is read from commas and from repeats alike", () => {
  expect(parse("brand=oppo,vivo&brand=oppo&brand=itel").brand).toEqual(["oppo", "vivo", "itel"])
})

test("what can't be understood is dropped", () => {
  const mangled =
    "min_price=-5&max_price=1e3&sort=up&page=0&condition=constructor&in_stock=no&q=%00"
  expect(parse(mangled)).toEqual(parse(""))
})

test("a change of filter returns to the first page", () => {
  expect(listAddress("/covers", parse("page=3&sort=price_asc"), { in_stock: true })).toBe(
    "/covers?in_stock=true&sort=price_asc",
  )
})

test("a long search is not cut through an emoji", () => {
  expect(parse(`q=${"a".repeat(99)}😀`).q).toBe("a".repeat(99))
})

test("any filters survive the trip through an address", async () => {
  const name = fc.constantFrom("q", "brand", "ram", "min_price", "sort", "in_stock", "condition")
  const value = fc.oneof(fc.string({ unit: "grapheme" }), fc.nat().map(String))
  await fc.assert(
    fc.property(fc.array(fc.tuple(name, value)), (parameters) => {
      const filters = parseFilters(new URLSearchParams(parameters))
      const address = new URL(listAddress("/", filters, {}), "http://shop.example")
      expect(parseFilters(address.searchParams)).toEqual(filters)
    }),
    { seed: 1 },
  )
})

const usedPhones = (query: string) =>
  catalogParameters(USED_PHONES_LIST.scope, parseFilters(new URLSearchParams(query)))

test("a filter narrows a list's scope", () => {
  expect(usedPhones("condition=used&ram=8GB&page=3")).toEqual({
    category: "phone",
    condition: "used",
    ram: "8GB",
    limit: 24,
    offset: 48,
  })
})

test("a filter can't reach outside a list's scope", () => {
  expect(usedPhones("condition=new&category=cover")).toEqual(usedPhones(""))
})
