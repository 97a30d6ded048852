import {
  MAX_FITTED_PHONES,
  MAX_PRODUCT_OPTIONS,
  MAX_PRODUCT_PICTURES,
  MAX_PRODUCT_VARIANTS,
  PRODUCT_MESSAGES,
  type ProductForm,
} from "#contract/product-form"
import { MAX_SPECS } from "#contract/specs"

const LISTS = [
  ["images", "pictures", MAX_PRODUCT_PICTURES],
  ["options", "options", MAX_PRODUCT_OPTIONS],
  ["variants", "variants", MAX_PRODUCT_VARIANTS],
  ["colors", "colors", MAX_PRODUCT_VARIANTS],
  ["specs", "specifications", MAX_SPECS],
  ["fits", "phones that it fits", MAX_FITTED_PHONES],
] as const

/**
 * The first list that is too long, to be asked before any work is spent on the form. One that the
 * dashboard made longer may stay so, or shrink.
 */
export function excessOf(form: ProductForm, before?: ProductForm): string | undefined {
  const list = LISTS.find(
    ([key, , most]) => form[key].length > Math.max(most, before?.[key].length ?? 0),
  )
  return list && PRODUCT_MESSAGES.tooMany(list[1], list[2])
}
