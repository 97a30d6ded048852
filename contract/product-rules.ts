import { MAX_PRICE } from "./limits"
import { formatRupees } from "./money"
import {
  MAX_FITTED_PHONES,
  MAX_PRODUCT_OPTIONS,
  MAX_PRODUCT_PICTURES,
  MAX_PRODUCT_VARIANTS,
  MAX_STOCK,
  PRODUCT_MESSAGES,
  type ProductForm,
} from "./product-form"
import { MAX_SPECS } from "./specs"

// The rules that the server, the product editor, the price table and the sheet reader all keep.

/** `NaN` stands for a text that is no whole number. */
export function priceProblem(price: number): string | undefined {
  return price <= 0 ? PRODUCT_MESSAGES.priceNotPositive : rupeeProblem("Price", price)
}

export function earlierPriceProblem(price: number | null): string | undefined {
  if (price === null) return undefined
  return price <= 0
    ? "The earlier price must be greater than 0."
    : rupeeProblem("The earlier price", price)
}

function rupeeProblem(what: string, amount: number): string | undefined {
  if (!Number.isInteger(amount)) return `${what} must be in whole rupees.`
  if (amount > MAX_PRICE) return `${what} must be at most ${formatRupees(MAX_PRICE)}.`
}

export function stockProblem(stock: number | null): string | undefined {
  const fits = stock === null || (Number.isInteger(stock) && stock >= 0 && stock <= MAX_STOCK)
  return fits ? undefined : `Stock must be a whole number from 0 to ${MAX_STOCK}.`
}

/** What two names must share to be the same to a shopper. */
export function folded(name: string): string {
  return name.replace(/[\s\p{Cf}]/gu, "").toLowerCase()
}

/** The items that read like an earlier one, whatever their case and spacing. */
export function repeats<Item>(items: Item[], textOf: (item: Item) => string): Item[] {
  const texts = items.map((item) => folded(textOf(item)))
  return items.filter((_, place) => texts.indexOf(texts[place]!) < place)
}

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
