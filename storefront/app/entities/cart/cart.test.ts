import * as fc from "fast-check"
import { describe, expect, it } from "vitest"
import { MAX_LINE_QUANTITY, MAX_ORDER_LINES } from "#contract/limits"
import { cartFormat, mergeLines } from "./cart"
import { sampleLine } from "./sample-line"

describe("the stored cart", () => {
  // Shoppers' browsers hold this text. Every later release must go on opening it.
  it("opens format 1", () => {
    const stored = `{"version":1,"lines":[{"variant_id":"variant_1","quantity":2,"title":"Galaxy A15","handle":"galaxy-a15","image":null,"configuration":"8GB / 256GB","color":"Black","unit_price":50000}]}`
    expect(cartFormat.decode(JSON.parse(stored))).toEqual([
      sampleLine("variant_1", { quantity: 2 }),
    ])
  })

  it("reads back what it wrote", () => {
    const lines = [sampleLine("a", { title: "کور 📱" }), sampleLine("b", { color: null })]
    expect(cartFormat.decode(JSON.parse(JSON.stringify(cartFormat.encode(lines))))).toEqual(lines)
  })

  it.each([
    { quantity: 0 },
    { quantity: 1.5 },
    { quantity: "2" },
    { unit_price: -1 },
    { variant_id: "" },
    { title: {} },
    { image: 7 },
  ])("drops a line with %j and keeps the rest", (damage) => {
    const lines = [{ ...sampleLine("a"), ...damage }, null, sampleLine("b")]
    expect(cartFormat.decode({ version: 1, lines })).toEqual([sampleLine("b")])
  })

  it("doesn't guess at a format that it doesn't know", () => {
    expect(cartFormat.decode({ version: 2, lines: [sampleLine("a")] })).toEqual([])
  })

  it("is empty whatever else storage holds", async () => {
    const junk = fc.oneof(
      fc.jsonValue(),
      fc.record({ version: fc.constant(1), lines: fc.jsonValue() }),
    )
    await fc.assert(
      fc.property(junk, (stored) => {
        expect(cartFormat.decode(stored)).toEqual([])
      }),
      { seed: 1 },
    )
  })
})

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
