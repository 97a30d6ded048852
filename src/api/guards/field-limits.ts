// The limits of the shop's own forms, by the names that Medusa's bodies give the same fields.
import type { FieldPath } from "#contract/errors"
import {
  CUSTOMER_FIELD_LENGTHS,
  MAX_EMAIL_LENGTH,
  MAX_LINE_QUANTITY,
  MAX_LIST_LENGTH,
  MAX_METADATA_LENGTH,
  MAX_PASSWORD_LENGTH,
  MAX_PRICE,
} from "#contract/limits"
import { CURRENCY_CODE } from "#contract/money"
import { MAX_STOCK, PRODUCT_FIELD_LENGTHS } from "#contract/product-form"
import { SPEC_LENGTHS } from "#contract/specs"

interface Problem {
  path: FieldPath
  message: string
}

interface Sender {
  /** What the route is about, as `products`. It stands for the body's own name. */
  subject: string
  isStaff: boolean
}

const OTHER_TEXT_LENGTH = 500
const LINK_LENGTH = 2000

/** What one of PostgreSQL's integers holds. */
const LARGEST_NUMBER = 2_000_000_000

/** A field is known by `parent.name`, by `parent.*`, or by its name alone. */
const LENGTHS: Partial<Record<string, number>> = {
  "products.title": PRODUCT_FIELD_LENGTHS.title,
  "products.subtitle": PRODUCT_FIELD_LENGTHS.title,
  "metadata.notes": PRODUCT_FIELD_LENGTHS.notes,
  "metadata.warranty": PRODUCT_FIELD_LENGTHS.warranty,
  "specs.name": SPEC_LENGTHS.name,
  "specs.value": SPEC_LENGTHS.value,
  "options.*": PRODUCT_FIELD_LENGTHS.option,
  "product-options.*": PRODUCT_FIELD_LENGTHS.option,
  "values.value": PRODUCT_FIELD_LENGTHS.option,
  first_name: CUSTOMER_FIELD_LENGTHS.name,
  last_name: CUSTOMER_FIELD_LENGTHS.name,
  phone: CUSTOMER_FIELD_LENGTHS.phone,
  city: CUSTOMER_FIELD_LENGTHS.city,
  address_1: CUSTOMER_FIELD_LENGTHS.address,
  address_2: CUSTOMER_FIELD_LENGTHS.address,
  email: MAX_EMAIL_LENGTH,
  password: MAX_PASSWORD_LENGTH,
}

const STAFF_LENGTHS: Partial<Record<string, number>> = {
  description: PRODUCT_FIELD_LENGTHS.description,
  note: PRODUCT_FIELD_LENGTHS.notes,
  internal_note: PRODUCT_FIELD_LENGTHS.notes,
  url: LINK_LENGTH,
  thumbnail: LINK_LENGTH,
  avatar_url: LINK_LENGTH,
  tracking_url: LINK_LENGTH,
  label_url: LINK_LENGTH,
}

const PRICES = [
  "prices.amount",
  "shipping_methods.amount",
  "return_shipping.price",
  "metadata.earlier_price",
  "unit_price",
  "compare_at_unit_price",
  "custom_amount",
]

/** These hold whatever their sender likes. */
const FREE_FORM = ["metadata", "data", "client_data", "additional_data", "translations"]

/** A batch's lists hold what the route is about. */
const BATCH_LISTS = ["create", "update", "add"]

/** A price or a quantity may also be sent as text, or as `{ value, precision }`. */
function amountOf(value: unknown): number | undefined {
  if (typeof value === "number") return value
  if (typeof value === "string" && value.trim()) return Number(value.replaceAll(",", ""))
  if (typeof value === "object" && value && "value" in value) return amountOf(value.value)
}

function outside(value: unknown, most: number, mayBeFraction = false): string | undefined {
  const amount = amountOf(value) ?? 0
  if (amount >= 0 && amount <= most && (mayBeFraction || Number.isInteger(amount))) return
  return `Must be a ${mayBeFraction ? "" : "whole "}number from 0 to ${most}.`
}

/** PostgreSQL can store neither a NUL nor half of a surrogate pair. */
export function unstorable(text: string): string | undefined {
  if (/[^\P{Cc}\n\r\t]/u.test(text) || !text.isWellFormed()) {
    return "Must not have control characters."
  }
}

function problemOf(
  value: unknown,
  path: FieldPath,
  holder: object,
  sender: Sender,
): string | undefined {
  const keys = path.filter((key) => typeof key === "string" && !BATCH_LISTS.includes(key))
  const [name = "", parent = ""] = [sender.subject, ...keys.map(String)].reverse()
  const names = [`${parent}.${name}`, `${parent}.*`, name]
  const inFreeForm = keys.slice(0, -1).some((key) => FREE_FORM.includes(String(key)))

  if (!sender.isStaff) {
    if (FREE_FORM.includes(name) && JSON.stringify(value).length > MAX_METADATA_LENGTH) {
      return `Must be at most ${MAX_METADATA_LENGTH} characters as JSON.`
    }
    if (Array.isArray(value) && !inFreeForm && value.length > MAX_LIST_LENGTH) {
      return `Must have at most ${MAX_LIST_LENGTH} entries.`
    }
  }
  // In free-form data only a name with its parent means anything to the shop.
  const known = inFreeForm ? names.slice(0, 1) : names
  if (known.some((each) => PRICES.includes(each))) {
    const currency = "currency_code" in holder ? String(holder.currency_code) : CURRENCY_CODE
    return outside(value, MAX_PRICE, currency.toLowerCase() !== CURRENCY_CODE)
  }
  if (!inFreeForm && name.endsWith("quantity")) {
    return outside(value, sender.isStaff ? MAX_STOCK : MAX_LINE_QUANTITY)
  }
  if (typeof value === "number" && !inFreeForm && Math.abs(value) > LARGEST_NUMBER) {
    return `Must be at most ${LARGEST_NUMBER} in size.`
  }
  if (typeof value !== "string") return
  const lengths = known.map((each) => LENGTHS[each] ?? (sender.isStaff && STAFF_LENGTHS[each]))
  const most = lengths.find(Boolean) || (inFreeForm ? Infinity : OTHER_TEXT_LENGTH)
  if (value.length > most) return `Must be at most ${most} characters.`
  // A password is never stored as it was typed.
  return name === "password" ? undefined : unstorable(value)
}

/** The first field of a body that is past its limit. */
export function findProblem(
  holder: object,
  sender: Sender,
  above: FieldPath = [],
): Problem | undefined {
  const entries: [string | number, unknown][] = Array.isArray(holder)
    ? [...holder.entries()]
    : Object.entries(holder)
  for (const [key, value] of entries) {
    if (value === undefined) continue
    const path = [...above, key]
    const message = unstorable(String(key)) ?? problemOf(value, path, holder, sender)
    if (message) return { path, message }
    const inner = typeof value === "object" && value ? findProblem(value, sender, path) : undefined
    if (inner) return inner
  }
}
