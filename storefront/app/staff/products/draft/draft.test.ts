import { expect, test } from "vitest"
import { addOption, removeOption, valuesIn } from "./choices"
import { addColor, removeColor } from "./colors"
import { toDraft, toForm } from "./convert"
import { describeChanges, describeSales } from "./differences"
import { everyVariant, setVariantValues } from "./draft"
import { firstError } from "./errors"
import { asEditOf, mergeEdits } from "./merge"
import { duplicateDraft, newDraft } from "./new-draft"

const blank = toForm(newDraft({}))
const variant = (id, Storage, fields = {}) => ({
  ...blank.variants[0],
  ...(id && { id, stock_shown: null }),
  options: { Storage },
  price: 1000,
  ...fields,
})
const base = {
  ...blank,
  title: "Phone",
  images: ["a", "b"],
  options: ["Storage"],
  variants: [variant("small", "128GB"), variant("large", "256GB")],
}
const choices = ({ variants }) =>
  variants.map(({ id, options, color }) =>
    [id ?? "new", ...Object.values(options), color ?? []].flat().join(" "),
  )

test("a product comes out of its draft as it went in", () => {
  expect(toForm(toDraft(base))).toEqual(base)
})

test("variants keep their ids as colours come and go", () => {
  const painted = ["Black", "Blue", " black "].reduce(addColor, toDraft(base))
  expect(choices(toForm(painted))).toEqual([
    "small 128GB Black",
    "large 256GB Black",
    "new 128GB Blue",
    "new 256GB Blue",
  ])
  const keys = painted.colors.map(({ key }) => key).reverse()
  expect(toForm(keys.reduce(removeColor, painted))).toEqual(base)
})

test("a new colour is counted from 0 where its configuration is counted", () => {
  const variants = [variant("small", "128GB", { stock: 4 }), variant("large", "256GB")]
  const painted = ["Black", "Blue"].reduce(addColor, toDraft({ ...base, variants }))
  expect(toForm(painted).variants.map(({ stock }) => stock)).toEqual([4, null, 0, null])
})

test("a pasted list of values multiplies the configurations, and removing the option undoes it", () => {
  const draft = addOption(toDraft(base), "Region", valuesIn("Global, Japan,\r\n global ،"))
  expect(choices(toForm(draft))).toEqual([
    "small 128GB Global",
    "large 256GB Global",
    "new 128GB Japan",
    "new 256GB Japan",
  ])
  expect(toForm(removeOption(draft, draft.options[1].key))).toEqual(base)
})

test("a copy is counted from 0, and has neither its original's ids nor a used unit's photos and notes", () => {
  const copyOf = (fields) =>
    toForm(duplicateDraft({ ...base, notes: "Dent", variants: [variant("one", "64GB", fields)] }))
  expect(copyOf({ stock: 8 })).toEqual({
    ...base,
    notes: "Dent",
    variants: [variant(undefined, "64GB", { stock: 0 })],
  })
  expect(copyOf({ stock: null }).variants).toMatchObject([{ stock: null }])
  expect(copyOf({ condition: "used", stock: 0 })).toMatchObject({
    images: [],
    notes: null,
    variants: [{ stock: 1 }],
  })
})

test.each([
  [{ price: "" }, "Price must be greater than 0"],
  [{ price: "99.5" }, "Price must be in whole rupees."],
  [{ earlier_price: "0" }, "The earlier price must be greater than 0."],
  [{ stock: "-1" }, "Stock must be a whole number from 0 to 100000."],
  [{ stock: " ۱۲ " }, undefined],
])("the terms %o have the mistake %s", (terms, error) => {
  expect(firstError(setVariantValues(toDraft(base), everyVariant, terms))).toBe(error)
})

test("two people's edits are both kept, and a clash is told before the owner's wins", () => {
  const [small, large] = base.variants
  const mine = {
    ...base,
    images: ["b", "a"],
    variants: [{ ...small, price: 900 }, large, variant(undefined, "1TB")],
  }
  const theirs = {
    ...base,
    title: "Renamed",
    images: ["a", "b", "c"],
    variants: [{ ...small, price: 950, stock: 2 }],
  }

  expect(mergeEdits({ base, mine, theirs })).toMatchObject({
    title: "Renamed",
    images: ["b", "a", "c"],
    variants: [
      { id: "small", price: 900, stock: 2, stock_shown: 2 },
      { options: { Storage: "1TB" } },
    ],
  })
  expect(describeChanges({ base, mine, theirs })).toEqual([
    "Name went from Phone to Renamed.",
    "The photos changed, and you changed that too.",
    "Price of 128GB went from Rs. 1,000 to Rs. 950. Saving makes it Rs. 900.",
    "Stock of 128GB went from not counted to 2.",
    "256GB was removed.",
  ])
})

test("a variant that an unanswered save added is known again, however it was spelt", () => {
  const mine = { ...base, variants: [...base.variants, variant(undefined, "512")] }
  const theirs = { ...base, variants: [...base.variants, variant("huge", "512GB")] }
  expect(mergeEdits({ base, mine, theirs }).variants.map(({ id }) => id)).toEqual([
    "small",
    "large",
    "huge",
  ])
  expect(choices(asEditOf({ ...mine, variants: mine.variants.slice(2) }, theirs))).toEqual([
    "huge 512",
  ])
})

test("units sold while the form was open are told of", () => {
  const stocked = (reserved) => ({
    ...base,
    variants: [variant("one", "64GB", { stock: 5, reserved })],
  })
  expect(describeSales(stocked(1), stocked(1), stocked(3))).toMatch(/^2 units sold/)
  expect(describeSales(stocked(1), stocked(1), stocked(1))).toBe("")
})
