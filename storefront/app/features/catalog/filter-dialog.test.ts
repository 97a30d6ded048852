import { expect, test } from "vitest"
import { facetOptions } from "./filter-dialog"

const value = (name: string, count: number) => ({ value: name, label: name, count })

test("a value that no longer matches keeps its place, with a count of none", () => {
  const offered = [value("4GB", 3), value("8GB", 5)]
  expect(facetOptions({ offered, counts: [value("8GB", 2)], chosen: [] })).toEqual([
    value("4GB", 0),
    value("8GB", 2),
  ])
})

test("a facet that the list fixes offers nothing", () => {
  const offered = [value("oppo", 3), value("vivo", 5)]
  expect(facetOptions({ offered, counts: offered, chosen: [], allowed: ["oppo"] })).toEqual([])
})

test("a chosen value can be taken off even when nothing has it", () => {
  expect(facetOptions({ offered: [], counts: [], chosen: ["3GB"] })).toEqual([value("3GB", 0)])
})
