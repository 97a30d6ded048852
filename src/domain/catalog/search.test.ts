import * as fc from "fast-check"
import { expect, test } from "vitest"
import { SearchIndex } from "./search"
import { searchTextOf } from "./search-words"

function item(title: string, category: string, brand?: string, options: string[] = []) {
  const terms = [category, brand ?? []].flat().map((handle) => ({ handle, name: handle }))
  return { title, categories: terms.slice(0, 1), text: searchTextOf(title, terms, options) }
}

const items = [
  item("Cover for iPhone 15", "cover"),
  item("iPhone 15 Pro Max", "phone", "iphone", ["256GB", "1TB"]),
  item("iPhone 15", "phone", "iphone", ["128GB"]),
  item("Galaxy A16 5G", "phone", "samsung", ["6GB", "128GB"]),
  item("Galaxy A15", "phone", "samsung", ["8GB", "256GB"]),
  item("Galaxy S24 Ultra", "phone", "samsung", ["12GB", "256GB"]),
  item("Galaxy S24+", "phone", "samsung", ["12GB", "256GB"]),
  item("Galaxy S24", "phone", "samsung", ["8GB", "128GB"]),
  item("Redmi Note 13", "phone", "redmi", ["12GB", "512GB"]),
  item("25W USB-C Adapter", "charger"),
  item("Power Bank", "gadget"),
  item("100% Cotton Pouch", "cover"),
  item("نیا موبائل کور", "cover"),
]
const index = new SearchIndex(items)
const found = (typed: string) => index.search(typed).map((place) => items[place].title)

test.each([
  ["iphone15", ["iPhone 15", "iPhone 15 Pro Max", "Cover for iPhone 15"]],
  ["I Phone ۱۵ promax", ["iPhone 15 Pro Max"]],
  ["apple 1 tb", ["iPhone 15 Pro Max"]],
  ["iphone 15 case", ["Cover for iPhone 15"]],
  ["samsng a15", ["Galaxy A15"]],
  ["smasung galxy a 15", ["Galaxy A15"]],
  ["a15 price in pakistan", ["Galaxy A15"]],
  ["s24", ["Galaxy S24", "Galaxy S24 Ultra", "Galaxy S24+"]],
  ["s24+", ["Galaxy S24+"]],
  ["s24 plus", ["Galaxy S24+"]],
  ["s24 ultra 256", ["Galaxy S24 Ultra"]],
  ["s24 ul", ["Galaxy S24 Ultra"]],
  ["samsung 8/256", ["Galaxy A15"]],
  ["galaxy 8GB+128GB", ["Galaxy S24"]],
  ["s24+ 256", ["Galaxy S24+"]],
  ["5g", ["Galaxy A16 5G"]],
  ["redmi note13", ["Redmi Note 13"]],
  ["xiaomi note 1", ["Redmi Note 13"]],
  ["type c charger", ["25W USB-C Adapter"]],
  ["powerbank", ["Power Bank"]],
  ["نیا کور", ["نیا موبائل کور"]],
  ["%", ["100% Cotton Pouch"]],
])("%s finds %j", (typed, titles) => {
  expect(found(typed)).toEqual(titles)
})

test.each([
  "a14",
  "galaxy a17",
  "iphone 12",
  "redmi note 12",
  "galaxy 8",
  "s25",
  "_",
  "' or 1=1 --",
])("%s finds nothing, since no number is corrected and no sign is special", (typed) => {
  expect(found(typed)).toEqual([])
})

test("a product is found by its own title, whatever is in it", async () => {
  await fc.assert(
    fc.property(
      fc.oneof(fc.string({ minLength: 1 }), fc.string({ unit: "grapheme", minLength: 1 })),
      (title) => {
        const own = item(title, "phone")
        expect(new SearchIndex([...items, own]).search(title)).toContain(items.length)
      },
    ),
    { seed: 1, numRuns: 500 },
  )
})
