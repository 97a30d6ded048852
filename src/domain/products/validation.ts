import type { FieldIssue, FieldPath } from "#contract/errors"
import {
  PRODUCT_FIELD_LENGTHS as LENGTHS,
  PRODUCT_MESSAGES,
  type ProductForm,
  type VariantForm,
} from "#contract/product-form"
import { earlierPriceProblem, priceProblem, repeats, stockProblem } from "#contract/product-rules"
import { SPEC_LENGTHS, specKey } from "#contract/specs"
import { oneLine } from "#contract/text"
import { pictureAddress } from "./metadata"
import { choicesOf, valuesOf, withVariantName } from "./normalize"
import { kindOf } from "./options"

const MAX_ADDRESS_LENGTH = 2000

/** A sentence for the owner, and the value at fault. */
type Problem = [message: string, value: unknown]

type PlacedProblem = [...Problem, path: FieldPath]

/**
 * The first rule that a tidy form breaks. What the product already has is let through: the
 * dashboard knows none of these rules, and its products must still take a new price.
 */
export function issueWith(form: ProductForm, before?: ProductForm): FieldIssue | undefined {
  const identify = ([message, value]: PlacedProblem): string => JSON.stringify([message, value])
  const known = new Set(before ? [...problemsOf(before)].map(identify) : [])
  for (const problem of problemsOf(form)) {
    if (known.has(identify(problem))) continue
    const [message, , path] = problem
    const variant = path[0] === "variants" && form.variants[Number(path[1])]
    return { path, code: "custom", message: variant ? withVariantName(variant, message) : message }
  }
}

function* at(path: FieldPath, problems: Iterable<Problem>): Generator<PlacedProblem> {
  for (const problem of problems) yield [...problem, path]
}

function* problemsOf(form: ProductForm): Generator<PlacedProblem> {
  if (!form.title) yield [PRODUCT_MESSAGES.nameRequired, null, ["title"]]
  yield* at(["title"], tooLong("The name", form.title, LENGTHS.title))
  yield* at(["description"], tooLong("The description", form.description, LENGTHS.description))
  yield* at(["notes"], tooLong("The notes", form.notes, LENGTHS.notes))
  yield* at(["images"], pictureProblems(form.images))
  yield* at(["colors"], pictureProblems(form.colors.flatMap(({ image }) => image ?? [])))
  yield* at(["specs"], specProblems(form))
  yield* at(["options"], optionProblems(form))
  yield* at(["colors"], colorProblems(form))
  for (const [place, variant] of form.variants.entries()) {
    for (const [message, value, field] of variantProblems(variant, form)) {
      yield [message, [variant.id ?? valuesOf(variant), value], ["variants", place, ...field]]
    }
  }
  const choice = ({ options, color }: VariantForm): string => JSON.stringify([options, color])
  for (const twin of repeats(form.variants, choice)) {
    const message = "Two variants are the same. Give each something that tells it from the others."
    yield [message, choicesOf(form.variants), ["variants", form.variants.indexOf(twin)]]
  }
}

function* pictureProblems(urls: string[]): Generator<Problem> {
  for (const url of urls) {
    const isAddress = pictureAddress.parse(url) && url.length <= MAX_ADDRESS_LENGTH
    if (!isAddress || /[\p{Cc}\p{Cs}]/u.test(url)) {
      yield ["A picture must be an upload, or a link that starts with https://.", url]
    }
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

function* optionProblems({ options }: ProductForm): Generator<Problem> {
  for (const name of options) {
    if (!name) yield ["Each option needs a name.", null]
    if (kindOf(name) === "color") yield [`Add colors as colors, not as an option "${name}".`, null]
    yield* tooLong("An option's name", name, LENGTHS.option)
  }
  for (const name of repeats(options, (each) => (kindOf(each) === "other" ? each : kindOf(each)))) {
    yield [`The option "${name}" is there twice.`, null]
  }
}

function* colorProblems({ colors, variants }: ProductForm): Generator<Problem> {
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

function* variantProblems(variant: VariantForm, { colors }: ProductForm): Generator<PlacedProblem> {
  const { price, earlier_price, stock, color } = variant
  const numbers = [
    ["price", priceProblem(price)],
    ["earlier_price", earlierPriceProblem(earlier_price)],
    ["stock", stockProblem(stock)],
  ] as const
  for (const [field, message] of numbers) if (message) yield [message, variant[field], [field]]
  if (color && !colors.some(({ name }) => name === color)) {
    yield [`The product has no color "${color}".`, null, ["color"]]
  }
  yield* at(["warranty"], tooLong("The warranty", variant.warranty, LENGTHS.warranty))
  for (const [name, value] of Object.entries(variant.options)) {
    yield* at(["options", name], tooLong(name, value, LENGTHS.option))
  }
}

function* tooLong(what: string, text: string | null, most: number): Generator<Problem> {
  if (text && text.length > most) yield [`${what} must be at most ${most} characters.`, text]
}

/** These names become keys of objects, here and in Medusa. */
export function reservedNameIn({
  options,
  colors,
}: Pick<ProductForm, "options" | "colors">): string | undefined {
  const names = [...options, ...colors.map(({ name }) => name)].map(oneLine)
  const reserved = names.find((name) => name in {} || name.startsWith("__") || name === "toJSON")
  return reserved && `An option or a color can't be called "${reserved}".`
}
