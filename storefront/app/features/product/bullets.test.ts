import { expect, test } from "vitest"
import { bullets } from "./bullets"

test("lines and bullet markers each start a point", () => {
  expect(bullets("• 50 MP • 5000 mAh\r\n\r\n- Fast charging\n* NFC\n-")).toEqual([
    "50 MP",
    "5000 mAh",
    "Fast charging",
    "NFC",
  ])
})

test("a dash that is part of the text stays", () => {
  expect(bullets("USB-C - braided\n-10 °C rated")).toEqual(["USB-C - braided", "-10 °C rated"])
})
