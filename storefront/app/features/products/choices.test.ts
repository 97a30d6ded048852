import { expect, test } from "vitest"
import { sampleProduct } from "~/entities/product/sample-product"
import { findVariant } from "~/entities/product/variants"
import { choiceGroups } from "./choices"

const phone = sampleProduct([
  { id: "small black", ram: "4GB", storage: "64GB", color: "Black" },
  { id: "small blue", ram: "4GB", storage: "64GB", color: "Blue" },
  { id: "large blue", ram: "8GB", storage: "256GB", color: "Blue", available: false },
  { id: "large green", ram: "8GB", storage: "256GB", color: "Green" },
])

const choice = (from: string, value: string) =>
  choiceGroups(phone, findVariant(phone, from))
    .flatMap(({ choices }) => choices)
    .find((each) => each.value === value)

test("RAM and storage are offered as one choice", () => {
  const [memory] = choiceGroups(phone, findVariant(phone))
  expect(memory?.choices.map(({ value, selected }) => [value, selected])).toEqual([
    ["4GB / 64GB", true],
    ["8GB / 256GB", false],
  ])
})

test("a choice keeps the colour, even where that is sold out", () => {
  expect(choice("small blue", "8GB / 256GB")).toMatchObject({
    variant: { id: "large blue" },
    alsoChanges: [],
  })
})

test("a choice that doesn't come in this colour leads to one in stock, and says so", () => {
  expect(choice("small black", "8GB / 256GB")).toMatchObject({
    variant: { id: "large green" },
    alsoChanges: ["Green"],
  })
})

test("every variant can be reached, even when it shares nothing with the one on show", () => {
  expect(choice("small black", "Green")?.variant.id).toBe("large green")
})

test("any other option is a plain choice", () => {
  const cable = sampleProduct([{ options: { Length: "1 m" } }, { options: { Length: "2 m" } }])
  expect(choiceGroups(cable, findVariant(cable))).toMatchObject([
    { kind: "other", name: "Length", choices: [{ value: "1 m" }, { value: "2 m" }] },
  ])
})

test("colours that look alike are chosen by name", () => {
  const kinds = (product: typeof phone) =>
    choiceGroups(product, findVariant(product)).map(({ kind }) => kind)
  const colors = phone.colors.map((color, index) => ({ ...color, hex: `#00000${index}` }))
  expect(kinds(phone)).toEqual(["memory", "other"])
  expect(kinds({ ...phone, colors })).toEqual(["memory", "color"])
})

test("a product without options offers no choice", () => {
  const box = sampleProduct([{}])
  expect(choiceGroups(box, findVariant(box))).toEqual([])
})
