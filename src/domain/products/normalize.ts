import type { ProductForm, VariantForm } from "#contract/product-form"
import { inSpecOrder } from "#contract/specs"
import { cleanText, oneLine, plainDigits } from "#contract/text"
import { byKindAndName, isCapacity, kindOf, NO_VALUE, normalizeCapacity } from "./options"
import type { StoredOption, StoredProduct, StoredVariant } from "./records"

export function normalizeValue(option: string, typed: string): string {
  const value = oneLine(typed)
  if (value === NO_VALUE) return ""
  return isCapacity(kindOf(option)) ? normalizeCapacity(plainDigits(value)) : value
}

/**
 * One spelling for forms that mean the same. What was sent and what is stored both pass through
 * here, so whatever differs afterwards is an edit.
 */
export function normalizeForm(form: ProductForm): ProductForm {
  const options = form.options
    .filter((name) =>
      form.variants.some((variant) => normalizeValue(name, variant.options[name] ?? "")),
    )
    .sort(byKindAndName)
  const variants = form.variants.map((variant) => normalizeVariant(variant, options))
  const used = variants.map(({ color }) => color)
  return {
    title: oneLine(form.title),
    description: cleanText(form.description ?? "") || null,
    notes: cleanText(form.notes ?? "") || null,
    specs: inSpecOrder(
      form.specs.map(({ name, value }) => ({ name: oneLine(name), value: oneLine(value) })),
    ).filter(({ value }) => value),
    fits: [...new Set(form.fits)],
    category: form.category || null,
    brand: form.brand || null,
    images: [...new Set(form.images)],
    colors: form.colors
      .map(({ name, hex, image }) => ({
        name: normalizeValue("", name),
        hex,
        image: image || null,
      }))
      .sort((a, b) => used.indexOf(a.name) - used.indexOf(b.name)),
    options: options.map(oneLine),
    variants,
    sold_out: form.sold_out,
    hidden: form.hidden,
  }
}

function normalizeVariant(variant: VariantForm, options: string[]): VariantForm {
  return {
    ...variant,
    id: variant.id || undefined,
    options: Object.fromEntries(
      options.map((name) => [oneLine(name), normalizeValue(name, variant.options[name] ?? "")]),
    ),
    color: normalizeValue("", variant.color ?? "") || null,
    warranty: oneLine(variant.warranty ?? "") || null,
  }
}

export const PLACEHOLDER_OPTION = /^default( option)?$/i

export function storedValue(variant: StoredVariant | undefined, { id }: StoredOption): string {
  return variant?.options.find(({ option_id }) => option_id === id)?.value ?? ""
}

/** Medusa wants an option even where there is nothing to choose. */
export function isPlaceholderOption(option: StoredOption, { variants }: StoredProduct): boolean {
  const values = new Set(variants.map((variant) => storedValue(variant, option)))
  return values.size <= 1 && PLACEHOLDER_OPTION.test(option.title)
}

/** The options that the form shows: those of which some variant has a value. */
export function shownOptions(product: StoredProduct): {
  color?: StoredOption
  others: StoredOption[]
} {
  const used = product.options
    .filter((option) => !isPlaceholderOption(option, product))
    .filter((option) =>
      product.variants.some((each) => normalizeValue("", storedValue(each, option))),
    )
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
export function withVariantName(variant: VariantForm, sentence: string): string {
  const name = valuesOf(variant).join(" / ")
  return name ? `${name}: ${sentence}` : sentence
}
