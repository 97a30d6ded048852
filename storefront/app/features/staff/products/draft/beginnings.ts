import { isUsed } from "#contract/product"
import { BLANK_VARIANT, type ProductForm } from "#contract/product-form"
import { everyVariant, type Draft } from "./draft"
import { setOffer } from "./offers"
import { addMemoryOptions, withoutBlankOptions } from "./options"
import { toDraft } from "./to-draft"

/** What the page that a product is added from says about it. */
export interface Preset {
  category?: string
  brand?: string
  used?: boolean
}

export function newDraft({ category = "", brand, used = false }: Preset): Draft {
  const blank = toDraft({
    title: "",
    description: null,
    notes: null,
    specs: [],
    fits: [],
    category: null,
    brand: brand ?? null,
    images: [],
    colors: [],
    options: [],
    variants: [BLANK_VARIANT],
    sold_out: false,
    hidden: false,
  })
  return withUsed(withCategory(blank, category), used)
}

export function withUsed(draft: Draft, used: boolean): Draft {
  return setOffer(draft, everyVariant, { condition: used ? "used" : "", stock: used ? "1" : "" })
}

/** For a new product: a phone is asked for its RAM and storage, and nothing else is. */
export function withCategory(draft: Draft, category: string): Draft {
  const next = { ...draft, category }
  return category === "phone" ? addMemoryOptions(next) : withoutBlankOptions(next)
}

/** A count starts again at 0, and the photos and notes of one used unit are not copied. */
export function duplicateDraft(product: ProductForm): Draft {
  const used = product.variants.every(isUsed)
  const variants = product.variants.map(({ id, stock_shown, ...variant }) => ({
    ...variant,
    stock: used ? 1 : variant.stock && 0,
    sold_out: false,
  }))
  const colors = product.colors.map((color) => ({ ...color, image: null }))
  return toDraft({
    ...product,
    ...(used && { images: [], notes: null, colors }),
    variants,
    sold_out: false,
    hidden: false,
  })
}
