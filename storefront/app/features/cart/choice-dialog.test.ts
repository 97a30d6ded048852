import { describe, expect, it } from "vitest"
import type { Variant } from "#contract/product"
import { alternatives, type Aspect } from "./choice-dialog"

function variant(configuration: string, color: string | null, available = true) {
  return { id: `${configuration} ${color ?? ""}`, configuration, color, available } as Variant
}

function leadTo(variants: Variant[], chosen: Variant, aspect: Aspect) {
  return alternatives(variants, chosen, aspect).map((alternative) => alternative.variant.id)
}

describe("a line's alternatives", () => {
  const chosen = variant("128GB", "Blue")

  it("keep the colour when the configuration changes", () => {
    const variants = [chosen, variant("256GB", "Black"), variant("256GB", "Blue")]
    expect(leadTo(variants, chosen, "configuration")).toEqual(["128GB Blue", "256GB Blue"])
  })

  it("give up the colour rather than lead to what is sold out", () => {
    const variants = [chosen, variant("256GB", "Blue", false), variant("256GB", "Black")]
    expect(leadTo(variants, chosen, "configuration")).toEqual(["128GB Blue", "256GB Black"])
  })

  it("keep the present choice even when it is sold out", () => {
    const soldOut = variant("128GB", "Blue", false)
    expect(leadTo([soldOut, variant("256GB", "Blue")], soldOut, "color")).toEqual(["128GB Blue"])
  })

  it("offer no colours for a product that has none", () => {
    const cable = variant("1 m", null)
    expect(leadTo([cable, variant("2 m", null)], cable, "color")).toEqual([])
  })
})
