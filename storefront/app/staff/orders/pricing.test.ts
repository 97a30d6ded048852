import { describe, expect, it } from "vitest"
import { blankPricing, changedPricing, totalOf, withLine, type TypedLine } from "./pricing"

const looks = { title: "Galaxy", choice: "", image: null, is_phone: true }
const phone: TypedLine = { ...looks, id: "line", variant_id: "a", quantity: 2, unit_price: "50000" }
const cover: TypedLine = { ...looks, variant_id: "b", quantity: 1, unit_price: "900" }
const pricing = { ...blankPricing(250), items: [phone], customer: { name: "Ali", city: "Lahore" } }
const named = (name) => ({ ...pricing, customer: { ...pricing.customer, name } })

describe("an order's pricing", () => {
  it("sends only what was changed, and all of the customer's details with any of them", () => {
    expect(changedPricing(pricing, { ...named(" Ali "), discount_label: "Eid" })).toEqual({})
    expect(changedPricing(pricing, { ...named("علی"), pickup: true })).toEqual({
      pickup: true,
      delivery_charge: 0,
      customer: { name: "علی", city: "Lahore" },
    })
  })

  it("names a line that stays by its id, and a new one by its variant", () => {
    expect(changedPricing(pricing, { ...pricing, items: [phone, cover] }).items).toEqual([
      { id: "line", quantity: 2, unit_price: 50_000 },
      { variant_id: "b", quantity: 1, unit_price: 900 },
    ])
  })

  it("counts a variant that is added again, at its agreed price", () => {
    const lines = withLine([phone], { ...cover, variant_id: "a" })
    expect(lines).toEqual([{ ...phone, quantity: 3 }])
  })

  it("adds up with the discount, and without delivery for a pickup", () => {
    expect(totalOf({ ...pricing, discount: "5000" })).toBe(95_250)
    expect(totalOf({ ...pricing, pickup: true })).toBe(100_000)
  })
})
