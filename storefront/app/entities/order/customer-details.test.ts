import { describe, expect, it } from "vitest"
import { trimDetails } from "./customer-details"

describe("the shopper's details", () => {
  it("lose their blanks", () => {
    expect(trimDetails({ name: " علی ", city: "  ", note: "" }, false)).toEqual({ name: "علی" })
  })

  it("leave the address out of an order that is picked up", () => {
    const typed = { name: "Ali", city: "Lahore", address: "1 Mall Road" }
    expect(trimDetails(typed, true)).toEqual({ name: "Ali" })
  })
})
