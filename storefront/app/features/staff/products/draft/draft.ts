import type { Color, Condition, PtaStatus } from "#contract/product"
import type { ProductForm } from "#contract/product-form"
import type { Spec } from "#contract/specs"

/** On what terms one variant is sold, with numbers as they were typed. */
export interface Offer {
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
export interface Place {
  configuration: string
  color: string | null
}

export interface DraftVariant extends Place, Offer {
  id?: string
  stock_shown?: number | null
}

export interface Draft extends Pick<ProductForm, "title" | "images" | "sold_out" | "hidden"> {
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

export type Edit = (draft: Draft) => Draft

/** Which variants something is about. */
export type Selection = (variant: DraftVariant) => boolean

export const everyVariant: Selection = () => true

export function at({ configuration, color }: Place): Selection {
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

/** What two names must share to be the same to a shopper. */
export function folded(name: string): string {
  return name.replace(/[\s\p{Cf}]/gu, "").toLowerCase()
}
