import { describe, expect, it } from "vitest"
import { withChange, withTyped } from "./drafts"

const order = { customer: { name: "Ayesha", phone: "0300" }, items: [{ id: "a", price: "10" }] }

describe("a draft", () => {
  it("shows a colleague's change to a field beside the one that was typed in", () => {
    const typed = withChange(order, undefined, { "customer.name": "Sana" })
    const newer = { ...order, customer: { name: "Ayesha", phone: "0311" } }
    expect(withTyped(newer, typed).customer).toEqual({ name: "Sana", phone: "0311" })
  })

  it("never moves a typed price to the line that a colleague put in its place", () => {
    const typed = withChange(order, undefined, { "items.0.price": "99" })
    const newer = { ...order, items: [{ id: "b", price: "5" }, ...order.items] }
    expect(withTyped(newer, typed).items).toEqual([{ id: "a", price: "99" }])
  })

  it("leaves the fresh values as they were", () => {
    withChange(order, undefined, { "items.0.price": "99", "customer.name": "Sana" })
    expect(order).toEqual({
      customer: { name: "Ayesha", phone: "0300" },
      items: [{ id: "a", price: "10" }],
    })
  })
})
