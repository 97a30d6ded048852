import { describe, expect, it } from "vitest"
import { withLineChanged, withoutItems, withRestored } from "./edits"
import { sampleLine } from "./sample-line"

const [a, b, c] = [sampleLine("a", { quantity: 3 }), sampleLine("b"), sampleLine("c")]

describe("editing the cart", () => {
  it("changes only the line that is named", () => {
    expect(withLineChanged([a, b], "b", { quantity: 2 })).toEqual([a, { ...b, quantity: 2 }])
  })

  it.each([0, -1])("ignores a quantity of %i", (quantity) => {
    expect(withLineChanged([a, b], "b", { quantity })).toEqual([a, b])
  })

  it("takes out what was ordered and leaves what was added since", () => {
    const ordered = [{ variant_id: "a", quantity: 2 }, b]
    expect(withoutItems([a, b, c], ordered)).toEqual([{ ...a, quantity: 1 }, c])
  })

  it("puts a removed line back in its place, ahead of what was added since", () => {
    const added = sampleLine("d")
    expect(withRestored([a, c, added], [a, b, c], [b])).toEqual([a, b, c, added])
  })
})
