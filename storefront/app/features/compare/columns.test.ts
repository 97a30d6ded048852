import { expect, test } from "vitest"
import { sampleProduct } from "~/entities/product/sample-product"
import { comparePath } from "~/entities/shop/addresses"
import { picksIn, rowsOf } from "./columns"

function column(specs: Record<string, string>, variant = {}) {
  const listed = Object.entries(specs).map(([name, value]) => ({ name, value }))
  const product = sampleProduct([variant], { specs: listed })
  return { product, variant: product.variants[0] }
}

test("rows line up by name, and differ only where two known values do", () => {
  const rows = rowsOf([
    column({ weight: "190 g", Battery: "5,000 mAh" }, { ram: "8GB" }),
    column({ Display: "6.1-inch", Weight: "170 g", Battery: "5000mah" }, { price: 50_000 }),
  ])

  expect(rows).toEqual([
    { name: "Price", values: ["Rs. 45,000", "Rs. 50,000"], differs: true },
    { name: "Availability", values: ["In stock", "In stock"], differs: false },
    { name: "RAM", values: ["8GB", null], differs: false },
    { name: "Display", values: [null, "6.1-inch"], differs: false },
    { name: "Battery", values: ["5,000 mAh", "5000mah"], differs: false },
    { name: "Weight", values: ["190 g", "170 g"], differs: true },
  ])
})

test("an address gives back its first four phones, whatever their handles", () => {
  const picks = ["آئی-فون", "a~b", "a&b", "d", "e"].map((handle) => ({
    handle,
    variantId: "variant_1",
  }))

  const { searchParams } = new URL(comparePath(picks), "http://localhost")

  expect(picksIn(searchParams)).toEqual(picks.slice(0, 4))
})
