/** The categories that every shop has, by handle. Staff can add more. */
export const CATEGORY_NAMES = {
  phone: "Phones",
  gadget: "Gadgets",
  headphone: "Headphones",
  cover: "Covers",
  charger: "Chargers",
  other: "Mystery Box",
} as const

export type CategoryHandle = keyof typeof CATEGORY_NAMES

/** The brands that every shop has, by handle, in the order shown. Staff can add more. */
export const BRAND_NAMES = {
  samsung: "Samsung",
  iphone: "iPhone",
  infinix: "Infinix",
  "google-pixel": "Google Pixel",
  realme: "Realme",
  sparkx: "Spark X",
  tecno: "Tecno",
  vivo: "Vivo",
  redmi: "Redmi",
  honor: "Honor",
  oppo: "Oppo",
  itel: "Itel",
  huawei: "Huawei",
} as const

export type BrandHandle = keyof typeof BRAND_NAMES

/** A category or a brand. */
export interface Term {
  handle: string
  name: string
}

export const MAX_TERM_NAME_LENGTH = 60

/** How Medusa keeps each kind of term, and which of them the shop's fixed addresses lead to. */
export const TERM_KINDS = {
  brand: { path: "/admin/collections", nameField: "title", standard: BRAND_NAMES },
  category: { path: "/admin/product-categories", nameField: "name", standard: CATEGORY_NAMES },
} as const

export type TermKind = keyof typeof TERM_KINDS

export function isStandard(kind: TermKind, handle: string): boolean {
  return Object.hasOwn(TERM_KINDS[kind].standard, handle)
}
