import { MAX_PRICE } from "#contract/limits"
import {
  MAX_PRODUCT_OPTIONS,
  MAX_PRODUCT_VARIANTS,
  MAX_STOCK,
  PRODUCT_MESSAGES,
} from "#contract/product-form"
import { signature } from "./configurations"
import { folded, type Configuration, type Draft, type DraftVariant, type Offer } from "./draft"
import { shared } from "./offers"
import { specMistake } from "./specs"
import { wholeNumberIn } from "./to-form"

type Mistake = string | undefined

export function titleMistake(title: string): Mistake {
  return folded(title) ? undefined : PRODUCT_MESSAGES.nameRequired
}

function rupeeMistake(typed: string, what: string, notPositive: string): Mistake {
  const price = typed ? wholeNumberIn(typed) : 0
  if (price === null) return PRODUCT_MESSAGES.notWhole(what)
  if (price > MAX_PRICE) return PRODUCT_MESSAGES.tooDear(what)
  return price > 0 ? undefined : notPositive
}

export function priceMistake(typed: string): Mistake {
  return rupeeMistake(typed, "Price", PRODUCT_MESSAGES.priceNotPositive)
}

export function earlierPriceMistake(typed: string): Mistake {
  if (!typed) return undefined
  return rupeeMistake(typed, "The earlier price", PRODUCT_MESSAGES.earlierPriceNotPositive)
}

export function stockMistake(typed: string): Mistake {
  const fits = !typed.trim() || (wholeNumberIn(typed) ?? Infinity) <= MAX_STOCK
  return fits ? undefined : PRODUCT_MESSAGES.badStock
}

export function termsMistake({ earlier_price, stock }: Offer): Mistake {
  return earlierPriceMistake(earlier_price) ?? stockMistake(stock)
}

/** Whether it has a mistake that no field for several variants shows, since they differ there. */
export function hasOwnMistake({ variants }: Draft, variant: DraftVariant): boolean {
  const siblings = variants.filter(({ configuration }) => configuration === variant.configuration)
  return Boolean(
    (priceMistake(variant.price) && shared(siblings, "price") === undefined) ||
    (stockMistake(variant.stock) && shared(variants, "stock") === undefined) ||
    (earlierPriceMistake(variant.earlier_price) && !shared(variants, "earlier_price")),
  )
}

/** For one of the colours, or one of the options. */
export function nameMistake<Part extends { name: string }>(parts: Part[], part: Part): Mistake {
  if (!folded(part.name)) return "A name is required."
  const first = parts.find(({ name }) => folded(name) === folded(part.name))
  return first === part ? undefined : `“${part.name.trim()}” is there twice.`
}

export function configurationMistake(draft: Draft, configuration: Configuration): Mistake {
  const own = signature(draft, configuration)
  if (!own.trim() && draft.configurations.length > 1) return "Say what this configuration is."
  const first = draft.configurations.find((each) => signature(draft, each) === own)
  return first === configuration ? undefined : "Two configurations are the same."
}

/** What the simple dialog can't do without. */
export function requiredMistake({ title, category, variants }: Draft): Mistake {
  const filled = folded(title) && category && variants.every(({ price }) => price)
  return filled ? undefined : PRODUCT_MESSAGES.fieldsRequired
}

export function firstMistake(draft: Draft): Mistake {
  const { options, colors, configurations, variants, pending } = draft
  const { tooMany } = PRODUCT_MESSAGES
  if (variants.length > MAX_PRODUCT_VARIANTS) return tooMany("variants", MAX_PRODUCT_VARIANTS)
  if (options.length > MAX_PRODUCT_OPTIONS) return tooMany("options", MAX_PRODUCT_OPTIONS)
  return [
    titleMistake(draft.title),
    pending.values.trim() && "The new option needs a name.",
    ...options.map((option) => nameMistake(options, option)),
    ...configurations.map((each) => configurationMistake(draft, each)),
    ...variants.map((variant) => priceMistake(variant.price) ?? termsMistake(variant)),
    ...colors.map((color) => nameMistake(colors, color)),
    ...draft.specs.map((row) => specMistake(draft.specs, row)),
  ].find(Boolean)
}
