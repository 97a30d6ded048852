/** The categories that every shop has, by handle. Staff can add more. */
export const CATEGORY_NAMES = {
  phone: /* i18n */ "Phones",
  gadget: /* i18n */ "Gadgets",
  headphone: /* i18n */ "Headphones",
  cover: /* i18n */ "Covers",
  charger: /* i18n */ "Chargers",
  other: /* i18n */ "Mystery Box",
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
export interface TaxonomyEntry {
  handle: string
  name: string
}

export const MAX_TAXONOMY_NAME_LENGTH = 60

/** How Medusa keeps brands and categories, and which of them the shop's fixed addresses lead to. */
export const TAXONOMY_KINDS = {
  brand: { path: "/admin/collections", nameField: "title", standard: BRAND_NAMES },
  category: { path: "/admin/product-categories", nameField: "name", standard: CATEGORY_NAMES },
} as const

export type TaxonomyKind = keyof typeof TAXONOMY_KINDS

export function isStandard(kind: TaxonomyKind, handle: string): boolean {
  return Object.keys(TAXONOMY_KINDS[kind].standard).includes(handle)
}
