import { expect, test } from "vitest"
import { catalogParameters } from "./catalog-query"
import { parseFilters } from "./filters"
import { USED_PHONES_LIST } from "./lists"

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
