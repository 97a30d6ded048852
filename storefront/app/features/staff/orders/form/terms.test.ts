import { describe, expect, it } from "vitest"
import { blankTerms, changedTerms, totalOf, withLine, type TypedLine } from "./terms"

const looks = { title: "Galaxy", choice: "", image: null, is_phone: true }
const phone: TypedLine = { ...looks, id: "line", variant_id: "a", quantity: 2, price: "50000" }
const cover: TypedLine = { ...looks, variant_id: "b", quantity: 1, price: "900" }
const terms = { ...blankTerms(250), lines: [phone], name: "Ali", city: "Lahore" }

describe("an order's terms", () => {
  it("send only what was changed, and all of the customer's details with any of them", () => {
    expect(changedTerms(terms, { ...terms, name: " Ali ", discount_label: "Eid" })).toEqual({})
    expect(changedTerms(terms, { ...terms, pickup: true, name: "علی" })).toEqual({
      pickup: true,
      delivery_charge: 0,
      customer: { name: "علی", city: "Lahore" },
    })
  })

  it("name a line that stays by its id, and a new one by its variant", () => {
    expect(changedTerms(terms, { ...terms, lines: [phone, cover] }).items).toEqual([
      { id: "line", quantity: 2, unit_price: 50_000 },
      { variant_id: "b", quantity: 1, unit_price: 900 },
    ])
  })

  it("count a variant that is added again, at its agreed price", () => {
    const lines = withLine([phone], { ...cover, variant_id: "a" })
    expect(lines).toEqual([{ ...phone, quantity: 3 }])
  })

  it("add up with the discount, and without delivery for a pickup", () => {
    expect(totalOf({ ...terms, discount: "5000" })).toBe(95_250)
    expect(totalOf({ ...terms, pickup: true })).toBe(100_000)
  })
})
