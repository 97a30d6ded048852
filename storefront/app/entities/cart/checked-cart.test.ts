import { describe, expect, it } from "vitest"
import type { PricedLine, Quote, QuoteLine } from "#contract/checkout"
import { checkCart } from "./checked-cart"
import { sampleLine } from "./sample-line"

function priced(id: string, rest: Partial<PricedLine> = {}): PricedLine {
  const facts = { pta_status: null, condition: null, warranty: null }
  return { ...sampleLine(id), ...facts, total: 50_000, ...rest }
}

function quoteOf(...items: QuoteLine[]): Quote {
  return { items, subtotal: 0, delivery_charge: 300, total: 0 }
}

describe("checking the cart against the quote", () => {
  it("shows the cart as last seen while there is no quote", () => {
    const { totals } = checkCart([sampleLine("a", { quantity: 2 })], undefined, 250)
    expect(totals).toEqual({ subtotal: 100_000, delivery_charge: 250, total: 100_250 })
  })

  it("takes the shop's prices, and remembers the one that the shopper saw", () => {
    const cart = checkCart([sampleLine("a")], quoteOf(priced("a", { unit_price: 52_000 })), 250)
    expect(cart.buyable).toMatchObject([{ unit_price: 52_000, seen_price: 50_000 }])
    expect(cart.totals).toEqual({ subtotal: 52_000, delivery_charge: 300, total: 52_300 })
  })

  it.each<[QuoteLine, object]>([
    [{ variant_id: "a", quantity: 3, problem: "unknown" }, { kind: "gone" }],
    [{ variant_id: "a", quantity: 3, problem: "unpublished" }, { kind: "gone" }],
    [priced("a", { problem: "sold_out" }), { kind: "sold_out" }],
    [priced("a", { problem: "not_enough_stock", stock_left: 0 }), { kind: "sold_out" }],
    [priced("a", { problem: "not_enough_stock", stock_left: 2 }), { kind: "short", left: 2 }],
  ])("leaves a line with a problem out of the totals, still named (%#)", (quoted, issue) => {
    const lines = [sampleLine("a", { quantity: 3 }), sampleLine("b")]
    const cart = checkCart(lines, quoteOf(quoted, priced("b")), 250)
    expect(cart.lines[0]).toMatchObject({ title: "Galaxy A15", issue })
    expect(cart.totals.total).toBe(50_300)
  })

  it("counts a mended line before the next quote arrives", () => {
    const short = priced("a", { quantity: 3, problem: "not_enough_stock", stock_left: 2 })
    const cart = checkCart([sampleLine("a", { quantity: 2 })], quoteOf(short), 250)
    expect(cart.totals.total).toBe(100_250)
  })

  it("charges no delivery when nothing can be bought", () => {
    const cart = checkCart([sampleLine("a")], quoteOf(priced("a", { problem: "sold_out" })), 250)
    expect(cart.totals.total).toBe(0)
  })
})
