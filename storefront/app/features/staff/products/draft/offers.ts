import type { Draft, DraftVariant, Offer, Place, Selection } from "./draft"

/** The value that all of the variants have, or `undefined` where they differ. */
export function shared<Field extends keyof Offer>(
  variants: Offer[],
  field: Field,
): Offer[Field] | undefined {
  const first = variants[0]?.[field]
  return variants.every((variant) => variant[field] === first) ? first : undefined
}

export function setOffer(draft: Draft, selected: Selection, change: Partial<Offer>): Draft {
  const variants = draft.variants.map((variant) => {
    if (!selected(variant)) return variant
    // Counted as one unit, a used phone can't be sold twice.
    const stock = change.condition === "used" && !variant.stock ? "1" : variant.stock
    return { ...variant, stock, ...change }
  })
  return { ...draft, variants }
}

/** A new variant on another's terms. It is counted if that one is, whose units stay its own. */
export function variantLike(model: DraftVariant, place: Partial<Place>): DraftVariant {
  const { id, stock_shown, ...terms } = model
  return {
    ...terms,
    ...place,
    stock: id && model.stock.trim() ? "0" : model.stock,
    sold_out: false,
  }
}

/** Takes variants away, with the configurations and colours that are then sold in none. */
export function removeVariants(draft: Draft, selected: Selection): Draft {
  const variants = draft.variants.filter((variant) => !selected(variant))
  if (variants.length === 0) return draft
  const used = new Set(variants.flatMap(({ configuration, color }) => [configuration, color]))
  const wasUsed = new Set(draft.variants.map(({ color }) => color))
  return {
    ...draft,
    variants,
    configurations: draft.configurations.filter(({ key }) => used.has(key)),
    colors: draft.colors.filter(({ key }) => used.has(key) || !wasUsed.has(key)),
  }
}

/** Sells a configuration in a colour that it lacked. */
export function addVariant(draft: Draft, place: Place): Draft {
  const model = draft.variants.find(({ configuration }) => configuration === place.configuration)
  return model ? { ...draft, variants: [...draft.variants, variantLike(model, place)] } : draft
}
