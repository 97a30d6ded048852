import { standardSpec } from "#contract/specs"
import { keyOf } from "../words/key"

/** The export's header for each field, then the others that it is known by. */
export const HEADERS = {
  id: ["ID", "Variant ID"],
  sku: ["SKU", "Variant SKU", "Item code", "Product code"],
  handle: ["Handle"],
  category: ["Category"],
  brand: ["Brand", "Brand name", "Company", "Company name", "Make", "Manufacturer", "کمپنی"],
  model: ["Model", "Model name", "Item", "Item name", "Product", "Product name", "ماڈل"],
  ram: ["RAM"],
  storage: ["Storage", "ROM", "Internal storage", "Internal memory"],
  configuration: ["Configuration", "Config", "Variant", "Memory", "RAM/ROM", "RAM/Storage"],
  color: ["Color", "Colour", "رنگ"],
  pta: ["PTA", "PTA status", "PTA approved"],
  condition: ["Condition"],
  warranty: ["Warranty"],
  price: ["Price", "Rs", "PKR", "Rupees", "قیمت", "ریٹ"],
  stock: ["Stock", "Qty", "Quantity", "Units", "Pcs", "In stock", "On hand", "Stock qty", "تعداد"],
  sold_out: ["Sold out"],
  hidden: ["Hidden"],
} as const

export type Field = keyof typeof HEADERS

export const FIELDS = Object.keys(HEADERS) as Field[]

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
const OTHER_AMOUNT = /\b(?:tax|gst|refresh|discount|date|old|previous|last|total|usd|aed)\b|\$/i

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
