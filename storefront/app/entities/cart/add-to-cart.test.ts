import { describe, expect, it } from "vitest"
import { MAX_LINE_QUANTITY, MAX_ORDER_LINES } from "#contract/limits"
import { addRefusal } from "./add-to-cart"

const variant = { id: "a", available: true, stock_left: null }
const holding = (quantity: number) => [{ variant_id: "a", quantity }]

describe("adding to the cart", () => {
  it("refuses what is sold out", () => {
    expect(addRefusal([], { ...variant, available: false })).toEqual({
      title: "Item Sold Out",
      description: "This item is currently sold out",
    })
  })

  it("stops at the stock that is left", () => {
    expect(addRefusal(holding(1), { ...variant, stock_left: 2 })).toBeNull()
    expect(addRefusal(holding(2), { ...variant, stock_left: 2 })?.title).toBe("Only 2 left")
  })

  it("stops at the most that a line takes", () => {
    expect(addRefusal(holding(MAX_LINE_QUANTITY - 1), variant)).toBeNull()
    expect(addRefusal(holding(MAX_LINE_QUANTITY), variant)?.description).toContain("99 of each")
  })

  it("lets a full cart take more of what it holds, but no new line", () => {
    const full = Array.from({ length: MAX_ORDER_LINES }, (_, id) => ({
      variant_id: `${id}`,
      quantity: 1,
    }))
    expect(addRefusal(full, { ...variant, id: "0" })).toBeNull()
    expect(addRefusal(full, variant)?.title).toBe("Your cart is full")
  })
})
