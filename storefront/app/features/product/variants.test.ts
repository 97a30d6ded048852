import { expect, test } from "vitest"
import { sampleProduct } from "./sample-product"
import { findVariant, picturesOf, variantParameter } from "./variants"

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
