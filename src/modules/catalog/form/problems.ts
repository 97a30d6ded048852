import { MAX_PRICE } from "#contract/limits"
import {
  MAX_STOCK,
  PRODUCT_FIELD_LENGTHS as LENGTHS,
  PRODUCT_MESSAGES,
  type ProductForm,
  type VariantForm,
} from "#contract/product-form"
import { SPEC_LENGTHS, specKey } from "#contract/specs"
import { pictureAddress } from "../present/metadata"
import { kindOf } from "../present/options"
import { about, choicesOf, valuesOf } from "./choices"

const MAX_ADDRESS_LENGTH = 2000

/** A sentence for the owner, the value at fault, and the variant that it is in. */
type Problem = [message: string, value: unknown, variant?: VariantForm]

/**
 * The first rule that a tidy form breaks. What the product already has is let through: the
 * dashboard knows none of these rules, and its products must still take a new price.
 */
export function problemWith(form: ProductForm, before?: ProductForm): string | undefined {
  const identify = ([message, value]: Problem): string => JSON.stringify([message, value])
  const known = new Set(before ? [...problemsOf(before)].map(identify) : [])
  for (const problem of problemsOf(form)) {
    const [message, , variant] = problem
    if (!known.has(identify(problem))) return variant ? about(variant, message) : message
  }
  return undefined
}

function* problemsOf(form: ProductForm): Generator<Problem> {
  if (!form.title) yield [PRODUCT_MESSAGES.nameRequired, null]
  yield* tooLong("The name", form.title, LENGTHS.title)
  yield* tooLong("The description", form.description, LENGTHS.description)
  yield* tooLong("The notes", form.notes, LENGTHS.notes)
  for (const url of [...form.images, ...form.colors.flatMap(({ image }) => image ?? [])]) {
    if (
      !pictureAddress.parse(url) ||
      url.length > MAX_ADDRESS_LENGTH ||
      /[\p{Cc}\p{Cs}]/u.test(url)
    ) {
      yield ["A picture must be an upload, or a link that starts with https://.", url]
    }
  }
  yield* specProblems(form)
  yield* nameProblems(form)
  for (const variant of form.variants) {
    for (const [message, value] of variantProblems(variant, form)) {
      yield [message, [variant.id ?? valuesOf(variant), value], variant]
    }
  }
  const choice = ({ options, color }: VariantForm): string => JSON.stringify([options, color])
  for (const twin of repeats(form.variants, choice)) {
    const message = "Two variants are the same. Give each something that tells it from the others."
    yield [message, choicesOf(form.variants), twin]
  }
}

function* specProblems({ specs }: ProductForm): Generator<Problem> {
  for (const { name, value } of specs) {
    if (!name) yield ["Each specification needs a name.", null]
    yield* tooLong("A specification's name", name, SPEC_LENGTHS.name)
    yield* tooLong(name, value, SPEC_LENGTHS.value)
  }
  for (const { name } of repeats(specs, (spec) => specKey(spec.name))) {
    yield [`The specification "${name}" is there twice.`, null]
  }
}

function* nameProblems({ options, colors, variants }: ProductForm): Generator<Problem> {
  for (const name of options) {
    if (!name) yield ["Each option needs a name.", null]
    if (kindOf(name) === "color") yield [`Add colors as colors, not as an option "${name}".`, null]
    yield* tooLong("An option's name", name, LENGTHS.option)
  }
  for (const name of repeats(options, (each) => (kindOf(each) === "other" ? each : kindOf(each)))) {
    yield [`The option "${name}" is there twice.`, null]
  }
  const names = colors.map(({ name }) => name)
  if (names.includes("")) yield ["Each color needs a name.", null]
  for (const name of repeats(names, String)) yield [`The color "${name}" is there twice.`, null]
  for (const name of names) {
    yield* tooLong("A color's name", name, LENGTHS.option)
    if (!variants.some(({ color }) => color === name)) {
      yield [`No variant has the color "${name}".`, null]
    }
  }
}

function* variantProblems(variant: VariantForm, { colors }: ProductForm): Generator<Problem> {
  const { price, earlier_price, stock, color } = variant
  if (price <= 0) yield [PRODUCT_MESSAGES.priceNotPositive, price]
  yield* notRupees("Price", price)
  if (earlier_price !== null) {
    if (earlier_price <= 0) yield [PRODUCT_MESSAGES.earlierPriceNotPositive, earlier_price]
    yield* notRupees("The earlier price", earlier_price)
  }
  if (stock !== null && !(Number.isInteger(stock) && stock >= 0 && stock <= MAX_STOCK)) {
    yield [PRODUCT_MESSAGES.badStock, stock]
  }
  if (color && !colors.some(({ name }) => name === color)) {
    yield [`The product has no color "${color}".`, null]
  }
  yield* tooLong("The warranty", variant.warranty, LENGTHS.warranty)
  for (const [name, value] of Object.entries(variant.options)) {
    yield* tooLong(name, value, LENGTHS.option)
  }
}

function* notRupees(what: string, amount: number): Generator<Problem> {
  if (!Number.isInteger(amount)) yield [PRODUCT_MESSAGES.notWhole(what), amount]
  if (amount > MAX_PRICE) yield [PRODUCT_MESSAGES.tooDear(what), amount]
}

function* tooLong(what: string, text: string | null, most: number): Generator<Problem> {
  if (text && text.length > most) yield [`${what} must be at most ${most} characters.`, text]
}

/** The items that read like an earlier one, whatever their case and spacing. */
function* repeats<Item>(items: Item[], textOf: (item: Item) => string): Generator<Item> {
  const seen = new Set<string>()
  for (const item of items) {
    const text = textOf(item).toLowerCase().replaceAll(" ", "")
    if (seen.has(text)) yield item
    seen.add(text)
  }
}
