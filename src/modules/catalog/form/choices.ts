import type { VariantForm } from "#contract/product-form"
import { kindOf } from "../present/options"
import type { StoredOption, StoredProduct, StoredVariant } from "./stored"
import { tidyValue } from "./tidy"

export const MADE_UP_OPTION = /^default( option)?$/i

export function storedValue(variant: StoredVariant | undefined, { id }: StoredOption): string {
  return variant?.options.find(({ option_id }) => option_id === id)?.value ?? ""
}

/** Medusa wants an option even where there is nothing to choose. */
export function isMadeUp(option: StoredOption, { variants }: StoredProduct): boolean {
  const values = new Set(variants.map((variant) => storedValue(variant, option)))
  return values.size <= 1 && MADE_UP_OPTION.test(option.title)
}

/** The options that the form shows: those of which some variant has a value. */
export function shownOptions(product: StoredProduct): {
  color?: StoredOption
  others: StoredOption[]
} {
  const used = product.options
    .filter((option) => !isMadeUp(option, product))
    .filter((option) => product.variants.some((each) => tidyValue("", storedValue(each, option))))
    .sort((a, b) => a.id.localeCompare(b.id))
  const color = used.find(({ title }) => kindOf(title) === "color")
  return { color, others: used.filter((option) => option !== color) }
}

export function valuesOf({ options, color }: VariantForm): string[] {
  return [...Object.values(options), color ?? ""].filter(Boolean)
}

/** What tells the variants apart, in their order. */
export function choicesOf(variants: VariantForm[]): string {
  return JSON.stringify(variants.map(({ id, options, color }) => [id, options, color]))
}

/** Names the variant before a sentence, unless it has no choices to be named by. */
export function about(variant: VariantForm, sentence: string): string {
  const name = valuesOf(variant).join(" / ")
  return name ? `${name}: ${sentence}` : sentence
}
