import { expect, test } from "vitest"
import { sampleProduct } from "~/entities/product/sample-product"
import { linesOf, textOf } from "./price-list"

test("a list has each configuration that can be bought, once, with what makes it cheaper", () => {
  const lines = linesOf([
    sampleProduct([{ price: 900 }], { title: "Phone 10" }),
    sampleProduct(
      [
        { configuration: "128GB", color: "Red", price: 100, available: false },
        { configuration: "128GB", color: "Blue", price: 200 },
        { configuration: "128GB", color: "Gold", price: 250 },
        { configuration: "128GB", price: 150, condition: "used" },
        { configuration: "256GB · Non-PTA", price: 300, pta_status: "not_approved" },
        { configuration: "512GB", price: 400, available: false },
      ],
      { title: "Phone 9" },
    ),
  ])

  const list = {
    title: "Phones",
    shop: "Shop",
    date: "1 Jan 2027",
    url: "https://example.com",
    more: 2,
  }
  expect(textOf({ ...list, lines }).split("\n")).toEqual([
    "*Phones*",
    "Shop · 1 Jan 2027",
    "",
    "Phone 9 128GB: from Rs. 200",
    "Phone 9 128GB · Used: Rs. 150",
    "Phone 9 256GB · Non-PTA: Rs. 300",
    "Phone 10: Rs. 900",
    "",
    "2 more, and ordering: https://example.com",
  ])
})
