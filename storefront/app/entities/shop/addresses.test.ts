import { expect, test } from "vitest"
import { listOf } from "./addresses"

const term = (handle: string | null) => (handle ? { handle, name: handle } : null)

test.each([
  ["phone", "google-pixel", "/phones/new/google-pixel"],
  ["phone", null, "/phones/new"],
  ["headphone", "samsung", "/headphones"],
  ["cover", null, "/covers"],
  ["charger", null, "/chargers"],
  ["other", null, "/other"],
  ["gadget", "samsung", "/"],
  ["tablets", null, "/categories/tablets"],
  [null, "samsung", "/phones/new"],
])("a product of category %s and brand %s is listed at %s", (category, brand, path) => {
  expect(listOf({ category: term(category), brand: term(brand) }).to).toBe(path)
})
