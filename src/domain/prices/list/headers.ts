import { standardSpec } from "#contract/specs"
import { keyOf } from "../words/text"

/** The export's header for each field, then the others that it is known by. */
export const HEADERS = {
  id: ["ID", "Variant ID"],
  sku: ["SKU", "Variant SKU", "Item code", "Product code"],
  handle: ["Handle"],
  category: ["Category"],
  brand: [
    "Brand",
    "Brand name",
    "Company",
    "Company name",
    "Make",
    "Manufacturer",
    "کمپنی",
    "برانڈ",
  ],
  model: ["Model", "Model name", "Item", "Item name", "Product", "Product name", "ماڈل"],
  ram: ["RAM"],
  storage: ["Storage", "ROM", "Internal storage", "Internal memory"],
  configuration: [
    "Configuration",
    "Config",
    "Variant",
    "Memory",
    "RAM/ROM",
    "RAM/Storage",
    "میموری",
  ],
  color: ["Color", "Colour", "رنگ"],
  pta: ["PTA", "PTA status", "PTA approved", "پی ٹی اے"],
  condition: ["Condition", "حالت", "کنڈیشن"],
  warranty: ["Warranty"],
  price: ["Price", "Rs", "PKR", "Rupees", "Qeemat", "قیمت", "ریٹ"],
  stock: ["Stock", "Qty", "Quantity", "Units", "Pcs", "In stock", "On hand", "Stock qty", "تعداد"],
  imei: ["IMEI", "IMEI 1", "IMEI No", "IMEI Number"],
  imei2: ["IMEI 2"],
  sold_out: ["Sold out"],
  hidden: ["Hidden"],
  description: ["Shop description"],
  photos: ["Shop photos"],
  color_photo: ["Photo of the color"],
  exported: ["As exported"],
} as const

export type Field = keyof typeof HEADERS

export const FIELDS = Object.keys(HEADERS) as Field[]

/** The export's columns that are read whole, with their lines. Only a new product takes them. */
export const LONG_FIELDS = ["description", "photos", "color_photo"] as const

export function isLong(name: string): boolean {
  return LONG_FIELDS.some((field) => field === name)
}

export const OPTION_PREFIX = "Option: "
export const SPEC_PREFIX = "Spec: "

/** `SPEC_PREFIX`, as people type it. */
export const SPEC_MARK = /^specs? ?: ?(?=.)/i

/** The specification that a column holds: one such as `Battery`, or `Spec: Weight`. */
export function specOf(header: string): string | undefined {
  return SPEC_MARK.test(header) ? header.replace(SPEC_MARK, "") : standardSpec(header)
}

/** The model's column only in a sheet that has none of the usual ones. */
const LOOSE_MODEL =
  /^(?:(?:mobile|phone|handset|device)(?:model|name)?|name|title|(?:item|product)?description|particular|modeln(?:o|umber))$/

const PRICE_WORD = /\b(?:price|rate|cost|mrp|rrp|retail|wholesale)s?\b/i
export const OTHER_AMOUNT =
  /\b(?:tax|gst|refresh|discount|date|old|previous|last|yesterday|kal|purana|pichla|credit|udhaa?r|install?ments?|change|diff(?:erence)?|drop|increase|decrease|total|usd|aed)\b|\$/i

function headerKey(header: string): string {
  const withoutUnit = header.replace(/(?<=\S) ?(?:\((?:in )?(?:gb|pcs|units)\)| gb$)/i, "")
  return keyOf(withoutUnit.replace(/[+&]/g, " ")).replace(/s$/, "")
}

const FIELD_BY_KEY = new Map(
  FIELDS.flatMap((field) => HEADERS[field].map((header) => [headerKey(header), field])),
)

/** A header that isn't `sure` gives way to one that is. A price that isn't is asked about. */
export function fieldOf(header: string): { field: Field; sure: boolean } | undefined {
  if (header.startsWith(OPTION_PREFIX) || SPEC_MARK.test(header)) return undefined
  const key = headerKey(header)
  const field = FIELD_BY_KEY.get(key)
  if (field) return { field, sure: true }
  if (LOOSE_MODEL.test(key)) return { field: "model", sure: false }
  const words = header.replace(/_|(?<=[a-z])(?=[A-Z])/g, " ")
  return PRICE_WORD.test(words) ? { field: "price", sure: !OTHER_AMOUNT.test(words) } : undefined
}

/** These head the price if there are amounts under them. */
export const BARE_PRICE_HEADER = /^(?:dealer|trade|net|cash|today|aa?j|[dtr]\.?p\.?|m\.?r\.?p\.?)$/i

/** A price that the maker suggests is only for comparing. A "Retail Price" may be the one to use. */
export const SUGGESTED_PRICE = /\b(?:m\.?r\.?p|rrp|suggested|recommended|market)\b/i
export const RETAIL_WORD = /retail|^r\.?p\.?$/i

/** Columns that are known to be about something else than what the phone is. */
export const UNRELATED =
  /^(?:s\.? ?r|s\.? ?no|serial|date|updated|shelf|rack|bin|location|city|branch|supplier|distributor|salesman|contact|barcode|ean|imei|link|url|image|photo|margin|profit)\b/i

/** An accessory's "2 m" or "iPhone 15", unless the sizes are a screen's. */
export const OPTION_HEADER = /\b(?:size|length|fits|compatib)/i

/** Columns that say what their rows are, and those that may say anything. */
export const STATUS_HEADER = /status|type|kind|quality|version|^column \d+$|کیفیت/i
export const NOTES_HEADER = /remark|note|comment|detail|description|info|ریمارکس|نوٹ|تفصیل/i

/** These tools put a product's variants on rows that don't name it, which would be misread. */
export function shopOfExport(headers: string[]): "Shopify" | "WooCommerce" | undefined {
  const has = (pattern: RegExp): boolean => headers.some((header) => pattern.test(header))
  if (has(/^option ?1 (?:name|value)$|^variant price$/i) && has(/^(?:url )?handle$/i))
    return "Shopify"
  return has(/^regular price$/i) && has(/^(?:parent|published|attribute 1 name)$/i)
    ? "WooCommerce"
    : undefined
}
