import * as fc from "fast-check"
import { expect, test } from "vitest"
import { capacityIn, cutsIn } from "./configuration"

const MODELS = [
  ...["Galaxy A06", "Galaxy S25+", "iPhone 16", "iPhone 12", "Pixel 8", "Redmi 12", "Note 40 5G"],
  ...["Reno 12 Pro+", "Y17s", "Z Fold 6", "Hot 8", "Nokia 3.4", "Redmi Note 13 4G"],
]
const models = fc.constantFrom(...MODELS)
const rams = fc.constantFrom(2, 3, 4, 6, 8, 12, 16)
const sizes = fc.constantFrom(32, 64, 128, 256, 512)
const cases = fc.constantFrom(String, (text) => text.toLowerCase())

const SPELLINGS = [
  (ram, size) => `${ram}/${size}`,
  (ram, size) => `${ram} / ${size}`,
  (ram, size) => `${ram}+${size}`,
  (ram, size) => `${ram}-${size}`,
  (ram, size) => `(${ram}+${size})`,
  (ram, size) => `- ${ram}/${size}GB`,
  (ram, size) => `${ram}GB+${size}GB`,
  (ram, size) => `${ram}GB ${size}GB`,
  (ram, size) => `[${ram} GB, ${size} GB]`,
  (ram, size) => `${ram}GB RAM ${size}GB ROM`,
  (ram, size) => `${size}GB/${ram}GB`,
  (ram, size) => `${size}GB ${ram}GB RAM`,
  (ram, size) => `${ram}+${ram}/${size}`,
]

test("a name is cut into the same model, RAM and storage in every spelling", async () => {
  await fc.assert(
    fc.property(models, rams, sizes, fc.constantFrom(...SPELLINGS), cases, (...drawn) => {
      const [model, ram, size, spell, inCase] = drawn
      fc.pre(size >= 4 * ram)
      expect(cutsIn(`${model} ${inCase(spell(ram, size))}`)[0]).toEqual({
        before: model,
        after: "",
        ram: `${ram}GB`,
        storage: `${size}GB`,
      })
    }),
    { seed: 1, numRuns: 2000 },
  )
})

test("a model's own number is never taken for its RAM", async () => {
  const storages = fc.constantFrom("32GB", "128GB", "256 GB", "512gb", "1TB", "1 tb")
  await fc.assert(
    fc.property(models, storages, (model, typed) => {
      const storage = typed.replace(" ", "").toUpperCase()
      expect(cutsIn(`${model} ${typed}`)[0]).toEqual({ before: model, after: "", storage })
    }),
    { seed: 1, numRuns: 500 },
  )
})

test.each(MODELS)("%s has no configuration in it", (model) => {
  expect(cutsIn(model)).toEqual([])
})

test.each([
  ["8", "8GB"],
  ["8.0", "8GB"],
  ["256 gb", "256GB"],
  ["8GB RAM", "8GB"],
  ["1tb", "1TB"],
  ["32MB", "32MB"],
  ["eight", undefined],
])("the cell %j is %j", (cell, capacity) => {
  expect(capacityIn(cell)).toBe(capacity)
})
