import { expect, test } from "vitest"
import { departments } from "./departments"

const links = (count: number) =>
  departments({
    brands: [],
    used_phone_count: count,
    categories: ["phone", "cover", "tablets"].map((handle) => ({
      handle,
      name: handle,
      product_count: count,
    })),
  }).map(({ to }) => to)

test("used phones and staff's own categories get a link only once they have products", () => {
  expect(links(0)).toEqual(["/phones/new", "/covers"])
  expect(links(1)).toEqual(["/phones/new", "/phones/used", "/covers", "/categories/tablets"])
})
