import { plainDigits } from "#contract/digits"
import type { ProductForm, VariantForm } from "#contract/product-form"
import { inSpecOrder } from "#contract/specs"
import { cleanText, oneLine } from "#contract/text"
import { byKindAndName, isCapacity, kindOf, NO_VALUE, normalizeCapacity } from "../present/options"

export function tidyValue(option: string, typed: string): string {
  const value = oneLine(typed)
  if (value === NO_VALUE) return ""
  return isCapacity(kindOf(option)) ? normalizeCapacity(plainDigits(value)) : value
}

/**
 * One spelling for forms that mean the same. What was sent and what is stored both pass through
 * here, so whatever differs afterwards is an edit.
 */
export function tidy(form: ProductForm): ProductForm {
  const options = form.options
    .filter((name) => form.variants.some((variant) => tidyValue(name, variant.options[name] ?? "")))
    .sort(byKindAndName)
  const variants = form.variants.map((variant) => tidyVariant(variant, options))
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
      .map(({ name, hex, image }) => ({ name: tidyValue("", name), hex, image: image || null }))
      .sort((a, b) => used.indexOf(a.name) - used.indexOf(b.name)),
    options: options.map(oneLine),
    variants,
    sold_out: form.sold_out,
    hidden: form.hidden,
  }
}

function tidyVariant(variant: VariantForm, options: string[]): VariantForm {
  return {
    ...variant,
    id: variant.id || undefined,
    options: Object.fromEntries(
      options.map((name) => [oneLine(name), tidyValue(name, variant.options[name] ?? "")]),
    ),
    color: tidyValue("", variant.color ?? "") || null,
    warranty: oneLine(variant.warranty ?? "") || null,
  }
}
