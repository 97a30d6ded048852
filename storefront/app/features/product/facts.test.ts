import type { Variant } from "#contract/product"
import { expect, test } from "vitest"
import { factsOf } from "./facts"
import { sampleProduct } from "./sample-product"
import { findVariant } from "./variants"

const facts = (variant: Partial<Variant>) =>
  factsOf(findVariant(sampleProduct([variant]))).map(({ text }) => text)

test("nothing is claimed that staff haven't set", () => {
  expect(facts({})).toEqual([])
})

test("a warranty is called one exactly once", () => {
  expect(facts({ warranty: "1 year" })).toEqual(["Warranty: 1 year"])
  expect(facts({ warranty: "No warranty" })).toEqual(["No warranty"])
})

test("a variant that is marked sold out doesn't offer its last units", () => {
  expect(facts({ stock_left: 2 })).toEqual(["Only 2 left"])
  expect(facts({ stock_left: 2, available: false })).toEqual([])
})
