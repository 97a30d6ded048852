import { MAX_LINE_QUANTITY, MAX_ORDER_LINES } from "#contract/limits"
import { describe, expect, it } from "vitest"
import { mergeLines } from "./merge-lines"
import { sampleLine } from "./sample-line"

describe("merging lines", () => {
  it("adds up one variant where it first stood, at the price last seen", () => {
    const lines = [sampleLine("a"), sampleLine("b"), sampleLine("a", { unit_price: 49_000 })]
    expect(mergeLines(lines)).toEqual([
      sampleLine("a", { quantity: 2, unit_price: 49_000 }),
      sampleLine("b"),
    ])
  })

  it("keeps two colours of one product apart", () => {
    const lines = [sampleLine("a"), sampleLine("b", { color: "Blue" })]
    expect(mergeLines(lines)).toEqual(lines)
  })

  it("stays within what an order takes", () => {
    const lines = Array.from({ length: 60 }, (_, id) => sampleLine(`${id}`, { quantity: 60 }))
    const merged = mergeLines([...lines, ...lines])
    expect(merged.map((line) => line.quantity)).toEqual(
      Array(MAX_ORDER_LINES).fill(MAX_LINE_QUANTITY),
    )
  })
})
