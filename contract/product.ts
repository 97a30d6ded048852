import { t } from "./language"
import type { Rating } from "./reviews"
import type { Spec } from "./specs"
import type { TaxonomyEntry } from "./taxonomy"

export const CONDITION_LABELS = {
  new: /* i18n */ "New",
  open_box: /* i18n */ "Open box",
  refurbished: /* i18n */ "Refurbished",
  used: /* i18n */ "Used",
} as const

export type Condition = keyof typeof CONDITION_LABELS

export const CONDITIONS = Object.keys(CONDITION_LABELS) as Condition[]

export const USED_CONDITIONS: Condition[] = ["open_box", "refurbished", "used"]

export function isUsed({ condition }: Pick<VariantFacts, "condition">): boolean {
  return condition !== null && USED_CONDITIONS.includes(condition)
}

export const PTA_LABELS = {
  approved: /* i18n */ "PTA approved",
  not_approved: /* i18n */ "Non-PTA",
} as const

export type PtaStatus = keyof typeof PTA_LABELS

/** What buyers ask first. Each is `null` until staff set it. */
export interface VariantFacts {
  pta_status: PtaStatus | null
  condition: Condition | null
  warranty: string | null
}

/** What tells a variant from the product's others. */
export interface VariantChoice {
  /** Every option's value by the option's name. Empty for a product without choices. */
  options: Record<string, string>
  /** As in `8GB`, however staff spelled it. */
  ram: string | null
  storage: string | null
  /** The name of one of the product's `colors`. */
  color: string | null
  /** All but the colour, as one label: `8GB / 256GB`, `2 m`, `256GB · Non-PTA`. */
  configuration: string | null
}

export interface Variant extends VariantChoice, VariantFacts {
  id: string
  price: number
  /** Set only when it is above `price`. */
  earlier_price: number | null
  available: boolean
  /** Set only when stock is counted and between 1 and `LOW_STOCK`. */
  stock_left: number | null
}

export interface Color {
  name: string
  /** Always `#rrggbb`. */
  hex: string
  image: string | null
}

export interface ProductOption {
  name: string
  /** `ram`, `storage` and `color` name the variant's field that holds the value. */
  kind: "ram" | "storage" | "color" | "other"
  values: string[]
}

export interface Product {
  id: string
  handle: string
  title: string
  description: string | null
  notes: string | null
  specs: Spec[]
  category: TaxonomyEntry | null
  brand: TaxonomyEntry | null
  /** `/static/…` for a file on the shop's disk, else an absolute `http(s)` address. */
  images: string[]
  colors: Color[]
  options: ProductOption[]
  /** Never empty, cheapest first. */
  variants: Variant[]
  /** The lowest among the variants. In a list, that of the variant to show. */
  price: number
  sold_out: boolean
  created_at: string
  /** Only once it has a review. */
  rating?: Rating
}

type Choice = Pick<VariantChoice, "configuration" | "color">

/** `8GB / 256GB, Black`, or an empty string for a product without choices. */
export function describeChoice(choice: Choice): string {
  return [choice.configuration, choice.color && t(choice.color)].filter(Boolean).join(", ")
}

/** `Galaxy A15 (8GB / 256GB, Black)`. */
export function describeVariant({ title }: { title: string }, variant: Choice): string {
  const choice = describeChoice(variant)
  return choice ? `${title} (${choice})` : title
}
