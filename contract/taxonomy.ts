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
