import { isUsed } from "#contract/product"
import { BLANK_VARIANT, type ProductForm } from "#contract/product-form"
import { folded } from "#contract/product-rules"
import { addMemoryOptions, addOption, valuesIn, withoutBlankOptions } from "./choices"
import { addColor } from "./colors"
import { toDraft } from "./convert"
import { everyVariant, setVariantValues, type ProductDraft } from "./draft"

/** What the page that a product is added from says about it. */
export interface Preset {
  category?: string
  brand?: string
  used?: boolean
}

export function newDraft({ category = "", brand, used = false }: Preset): ProductDraft {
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

export function withUsed(draft: ProductDraft, used: boolean): ProductDraft {
  return setVariantValues(draft, everyVariant, {
    condition: used ? "used" : "",
    stock: used ? "1" : "",
  })
}

/** For a new product: a phone is asked for its RAM and storage, and nothing else is. */
export function withCategory(draft: ProductDraft, category: string): ProductDraft {
  const next = { ...draft, category }
  return category === "phone" ? addMemoryOptions(next) : withoutBlankOptions(next)
}

/** A count starts again at 0, and the photos and notes of one used unit are not copied. */
export function duplicateDraft(product: ProductForm): ProductDraft {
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

export function setPending(
  draft: ProductDraft,
  change: Partial<ProductDraft["pending"]>,
): ProductDraft {
  return { ...draft, pending: { ...draft.pending, ...change } }
}

export function addPendingColor(draft: ProductDraft): ProductDraft {
  return setPending(addColor(draft, draft.pending.color), { color: "" })
}

export function addPendingOption(draft: ProductDraft): ProductDraft {
  const { option, values } = draft.pending
  if (!folded(option)) return draft
  return setPending(addOption(draft, option, valuesIn(values)), { option: "", values: "" })
}
