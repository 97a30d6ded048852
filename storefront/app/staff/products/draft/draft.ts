import type { Color, Condition, PtaStatus } from "#contract/product"
import type { ProductForm } from "#contract/product-form"
import { folded } from "#contract/product-rules"
import type { Spec } from "#contract/specs"

/** How one variant is sold, with numbers as they were typed. */
export interface VariantValues {
  price: string
  earlier_price: string
  /** Empty where stock is not counted. */
  stock: string
  pta_status: PtaStatus | ""
  condition: Condition | ""
  warranty: string
  sold_out: boolean
}

/** Parts of a draft refer to each other by key, so that a name can be retyped. */
interface Keyed {
  key: string
}

export interface DraftOption extends Keyed {
  name: string
}

export interface Configuration extends Keyed {
  /** By the option's key. */
  values: Record<string, string>
}

export interface DraftColor extends Keyed, Color {}

/** A configuration in a colour. Not every pair need be sold. */
export interface VariantKey {
  configuration: string
  color: string | null
}

export interface DraftVariant extends VariantKey, VariantValues {
  id?: string
  stock_shown?: number | null
}

export interface ProductDraft extends Pick<
  ProductForm,
  "title" | "images" | "sold_out" | "hidden"
> {
  description: string
  notes: string
  /** The standard rows come first, also while they are empty. */
  specs: Spec[]
  fits: string[]
  category: string
  brand: string
  options: DraftOption[]
  configurations: Configuration[]
  colors: DraftColor[]
  variants: DraftVariant[]
  /** Typed, but not yet added with its button. */
  pending: { color: string; option: string; values: string }
}

export type Edit = (draft: ProductDraft) => ProductDraft

/** Which variants something is about. */
export type Selection = (variant: DraftVariant) => boolean

export const everyVariant: Selection = () => true

export function at({ configuration, color }: VariantKey): Selection {
  return (variant) => variant.configuration === configuration && variant.color === color
}

export function within({ key }: Configuration): Selection {
  return (variant) => variant.configuration === key
}

export function changeKeyed<Part extends Keyed>(
  parts: Part[],
  key: string,
  change: Partial<Part>,
): Part[] {
  return parts.map((part) => (part.key === key ? { ...part, ...change } : part))
}

/** `8`, `8 gb` and `8GB` are one value, as the shop reads them. */
export function foldedValue(value: string): string {
  return folded(value).replace(/(\d)gb$/, "$1")
}

/** The value that all of the variants have, or `undefined` where they differ. */
export function shared<Field extends keyof VariantValues>(
  variants: VariantValues[],
  field: Field,
): VariantValues[Field] | undefined {
  const first = variants[0]?.[field]
  return variants.every((variant) => variant[field] === first) ? first : undefined
}

export function setVariantValues(
  draft: ProductDraft,
  selected: Selection,
  change: Partial<VariantValues>,
): ProductDraft {
  const variants = draft.variants.map((variant) => {
    if (!selected(variant)) return variant
    // Counted as one unit, a used phone can't be sold twice.
    const stock = change.condition === "used" && !variant.stock ? "1" : variant.stock
    return { ...variant, stock, ...change }
  })
  return { ...draft, variants }
}

/** A new variant with another's values. It is counted if that one is, whose units stay its own. */
export function variantLike(model: DraftVariant, place: Partial<VariantKey>): DraftVariant {
  const { id, stock_shown, ...values } = model
  return {
    ...values,
    ...place,
    stock: id && model.stock.trim() ? "0" : model.stock,
    sold_out: false,
  }
}

/** Takes variants away, with the configurations and colours that are then sold in none. */
export function removeVariants(draft: ProductDraft, selected: Selection): ProductDraft {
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
export function addVariant(draft: ProductDraft, place: VariantKey): ProductDraft {
  const model = draft.variants.find(({ configuration }) => configuration === place.configuration)
  return model ? { ...draft, variants: [...draft.variants, variantLike(model, place)] } : draft
}

/** Every configuration in every colour, sold or not, and without one where it is sold so. */
export function variantKeysOf({ configurations, colors, variants }: ProductDraft): VariantKey[] {
  return configurations.flatMap(({ key: configuration }) =>
    [null, ...colors.map(({ key }) => key)]
      .map((color) => ({ configuration, color }))
      .filter((place) => place.color || variants.some(at(place))),
  )
}

/** `8GB / 256GB, Black`. */
export function nameVariantKey(draft: ProductDraft, place: VariantKey): string {
  const values = draft.configurations.find(({ key }) => key === place.configuration)?.values
  const configuration = draft.options.flatMap(({ key }) => values?.[key]?.trim() || []).join(" / ")
  const color = draft.colors.find(({ key }) => key === place.color)?.name
  return [configuration, color].filter(Boolean).join(", ")
}
