import { expect, test } from "vitest"
import { recordsIn, ShownValues } from "./stale-fields"

const product = (description: string | null, amount: number) => ({
  id: "prod_1",
  title: "A15",
  description,
  variants: [{ id: "variant_1", prices: [{ id: "price_1", amount }] }],
})

function save(form: object, today: object) {
  const shown = new ShownValues()
  shown.note("/product", { product: product(null, 100) })
  return { kept: shown.update(recordsIn(form), [{ product: today }]), form }
}

test("what a form only carried along gives way to what was saved meanwhile", () => {
  expect(save({ ...product("", 100), title: "A16" }, product("New", 90))).toEqual({
    kept: ["description", "amount"],
    form: { ...product("New", 90), title: "A16" },
  })
})

test("what was typed in the form is saved, whatever was saved meanwhile", () => {
  expect(save(product("Typed", 80), product("New", 90))).toEqual({
    kept: [],
    form: product("Typed", 80),
  })
})
