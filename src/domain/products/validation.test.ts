import { expect, test } from "vitest"
import { excessOf } from "#contract/product-rules"
import { normalizeForm } from "./normalize"
import { issueWith } from "./validation"

const problemWith = (typed, before?) => issueWith(typed, before)?.message

const RED = { name: "Red", hex: "#ff0000", image: null }

function form(fields = {}, variants: object[] = [{}]) {
  const all = variants.map((variant) => ({
    options: {},
    color: null,
    price: 1000,
    earlier_price: null,
    stock: null,
    ...variant,
  }))
  const options = Object.keys(all[0].options)
  return normalizeForm({
    title: "Cover",
    images: [],
    colors: [],
    specs: [],
    fits: [],
    options,
    variants: all,
    ...fields,
  })
}

test.each([
  [{ title: "x".repeat(201) }, [{}], "The name must be at most 200 characters."],
  [{ images: ["javascript:void 0"] }, [{}], "A picture must be an upload"],
  [{ colors: [RED] }, [{}], 'No variant has the color "Red".'],
  [{ colors: [RED, { ...RED, name: "red " }] }, [{ color: "Red" }], "is there twice."],
  [{}, [{ color: "Red" }], 'The product has no color "Red".'],
  [{}, [{ options: { Colour: "Red" } }], "Add colors as colors"],
  [{}, [{ options: { ROM: "8", Storage: "8" } }], 'The option "Storage" is there twice.'],
  [{}, [{ options: { RAM: "8" } }, { options: { RAM: "۸ gb" } }], "8GB: Two variants are the same"],
  [{}, [{ options: { Fits: "A54" }, price: 9.5 }], "A54: Price must be in whole rupees."],
  [{}, [{ price: 1e12 }], "Price must be at most Rs. "],
  [{}, [{ earlier_price: -1 }], "The earlier price must be greater than 0."],
  [{}, [{ stock: -1 }], "Stock must be a whole number from 0 to 100000."],
])("%j with the variants %j is refused: %s", (fields, variants, message) => {
  expect(problemWith(form(fields, variants))).toContain(message)
})

test("an issue names its field, down to the variant's", () => {
  const variants = [{ options: { RAM: "8" } }, { options: { RAM: "12" }, stock: -1 }]
  expect(issueWith(form({}, variants)).path).toEqual(["variants", 1, "stock"])
  expect(issueWith(form({ title: "" })).path).toEqual(["title"])
})

test("a rule that the dashboard broke holds only for what is edited", () => {
  const title = "x".repeat(300)
  const before = form({ title }, [{ id: "a", price: 0 }])

  expect(problemWith(form({ title, notes: "New" }, before.variants), before)).toBeUndefined()
  expect(problemWith(form({ title: `${title}!` }, before.variants), before)).toContain("The name")
  expect(problemWith(form({ title }, [{ price: 0 }]), before)).toContain("greater than 0")
})

test("a list that the dashboard made too long may shrink, but not grow", () => {
  const pictured = (length) => form({ images: Array.from({ length }, (_, n) => `/static/${n}`) })

  expect(excessOf(pictured(20), pictured(0))).toBeUndefined()
  expect(excessOf(pictured(21), pictured(0))).toBe("A product can have at most 20 pictures.")
  expect(excessOf(pictured(24), pictured(25))).toBeUndefined()
  expect(excessOf(pictured(26), pictured(25))).toBeDefined()
})
