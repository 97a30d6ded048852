import { PRODUCT_MESSAGES, type ProductForm } from "#contract/product-form"
import { excessOf, folded, repeats } from "#contract/product-rules"
import { earlierPriceError, priceError, stockError, type FieldError } from "~/staff/amounts"
import { signature } from "./choices"
import { specError, toForm } from "./convert"
import {
  shared,
  type Configuration,
  type DraftVariant,
  type ProductDraft,
  type VariantValues,
} from "./draft"

export function titleError(title: string): FieldError {
  return folded(title) ? undefined : PRODUCT_MESSAGES.nameRequired
}

export function detailsError({ earlier_price, stock }: VariantValues): FieldError {
  return earlierPriceError(earlier_price) ?? stockError(stock)
}

/** Whether it has an error that no field for several variants shows, since they differ there. */
export function hasOwnError({ variants }: ProductDraft, variant: DraftVariant): boolean {
  const siblings = variants.filter(({ configuration }) => configuration === variant.configuration)
  return Boolean(
    (priceError(variant.price) && shared(siblings, "price") === undefined) ||
    (stockError(variant.stock) && shared(variants, "stock") === undefined) ||
    (earlierPriceError(variant.earlier_price) && !shared(variants, "earlier_price")),
  )
}

/** For one of the colours, or one of the options. */
export function nameError<Part extends { name: string }>(parts: Part[], part: Part): FieldError {
  if (!folded(part.name)) return "A name is required."
  return repeats(parts, ({ name }) => name).includes(part)
    ? `“${part.name.trim()}” is there twice.`
    : undefined
}

export function configurationError(draft: ProductDraft, configuration: Configuration): FieldError {
  const own = signature(draft, configuration)
  if (!own.trim() && draft.configurations.length > 1) return "Say what this configuration is."
  const first = draft.configurations.find((each) => signature(draft, each) === own)
  return first === configuration ? undefined : "Two configurations are the same."
}

/** What the simple dialog can't do without. */
export function requiredError({ title, category, variants }: ProductDraft): FieldError {
  const filled = folded(title) && category && variants.every(({ price }) => price)
  return filled ? undefined : PRODUCT_MESSAGES.fieldsRequired
}

export function firstError(draft: ProductDraft, before?: ProductForm): FieldError {
  const { options, colors, configurations, variants, pending } = draft
  return (
    excessOf(toForm(draft), before) ??
    [
      titleError(draft.title),
      pending.values.trim() && "The new option needs a name.",
      ...options.map((option) => nameError(options, option)),
      ...configurations.map((each) => configurationError(draft, each)),
      ...variants.map((variant) => priceError(variant.price) ?? detailsError(variant)),
      ...colors.map((color) => nameError(colors, color)),
      ...draft.specs.map((row) => specError(draft.specs, row)),
    ].find(Boolean)
  )
}
