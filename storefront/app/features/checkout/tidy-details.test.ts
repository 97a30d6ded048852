import { describe, expect, it } from "vitest"
import { hasBadPhone, tidyDetails } from "./tidy-details"

describe("the shopper's details", () => {
  it.each([
    "0300-1234567",
    "0300 1234567",
    "923001234567",
    "00923001234567",
    "+92 300 1234567",
    "۰۳۰۰۱۲۳۴۵۶۷",
  ])("take the phone number %s", (phone) => {
    expect(hasBadPhone({ phone })).toBe(false)
    expect(tidyDetails({ phone }, false)).toEqual({ phone: "+923001234567" })
  })

  it("need no phone number, but not half of one", () => {
    expect([{}, { phone: " " }, { phone: "0300 12" }].map(hasBadPhone)).toEqual([
      false,
      false,
      true,
    ])
  })

  it("lose their blanks", () => {
    expect(tidyDetails({ name: " علی ", city: "  ", note: "" }, false)).toEqual({ name: "علی" })
  })

  it("leave the address out of an order that is picked up", () => {
    const typed = { name: "Ali", city: "Lahore", address: "1 Mall Road" }
    expect(tidyDetails(typed, true)).toEqual({ name: "Ali" })
  })
})
