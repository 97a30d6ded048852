import { expect, test } from "vitest"
import type { Variant } from "#contract/product"
import { sampleProduct } from "./sample-product"
import { bullets, factsOf, findVariant, picturesOf, variantParameter } from "./variants"

const phone = sampleProduct(
  [
    { id: "gone", color: "Black", available: false },
    { id: "cheapest", color: "Blue" },
  ],
  { images: ["/static/Black.webp", "/static/Blue.webp", "/static/front.webp"] },
)

test("an unknown variant gives way to the cheapest that can be bought", () => {
  expect(findVariant(phone, "deleted").id).toBe("cheapest")
})

test("an address names a variant only when another would show without it", () => {
  expect(variantParameter(phone, findVariant(phone, "cheapest"))).toBeUndefined()
  expect(variantParameter(phone, findVariant(phone, "gone"))).toBe("gone")
})

test("a colour's picture leads, and those of other colours are left out", () => {
  expect(picturesOf(phone, findVariant(phone))).toEqual(["/static/Blue.webp", "/static/front.webp"])
})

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

test("lines and bullet markers each start a point", () => {
  expect(bullets("• 50 MP • 5000 mAh\r\n\r\n- Fast charging\n* NFC\n-")).toEqual([
    "50 MP",
    "5000 mAh",
    "Fast charging",
    "NFC",
  ])
})

test("a dash that is part of the text stays", () => {
  expect(bullets("USB-C - braided\n-10 °C rated")).toEqual(["USB-C - braided", "-10 °C rated"])
})
