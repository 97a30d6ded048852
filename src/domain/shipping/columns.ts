import { MAX_COURIER_ROWS } from "#contract/shipping"
import { invalid } from "../../errors"
import { MAX_HEADER_LENGTH } from "../files/grid"
import type { Layout } from "../files/tables"
import { isBlank } from "../prices/words/amounts"
import { plain } from "../prices/words/text"

// No two couriers name their columns alike, so a column is known by the words of its header.

export type Column =
  | "tracking"
  | "reference"
  | "status"
  | "collected"
  | "order_amount"
  | "net"
  | "tax"
  | "charge"
  | "deductions"
  | "other"

/** The first that fits decides. A header is in small letters, with only spaces between its words. */
const PATTERNS: [Column, RegExp][] = [
  [
    "other",
    /\b(date|time|day|weight|kg|pieces|pcs|qty|quantity|items|copies|phone|mobile|contact|cell|name|city|origin|destination|address|zone|details?|description|products?|remarks?|notes?|reason|attempts?|type|mode|bank|iban|account|cheque|cpr|rate|customer|consignee|shipper|serial|sr)\b|^(s ?no|no|)$/,
  ],
  ["status", /\b(status|state|outcome)\b/],
  [
    "tracking",
    /\b(track(ing)?|cn|c n|cnno|consignment|awb|(air)?way ?bill|barcode)\b|^(shipment|parcel|packet) (no|number|id)$/,
  ],
  ["tax", /\b(wh|w h|wht|whst|whit|withh[eo]ld(ing)?|with holding|income tax|advance tax)\b/],
  ["deductions", /\b(total|net) (charges?|deductions?|fees?)\b/],
  [
    "charge",
    /\b(charges?|fees?|surcharges?|freight|gst|sst|pst|tax(es)?|fuel|fsc|handling|insurance|commission|deductions?|packaging|flyers?)\b/,
  ],
  ["net", /\b(net|payable|remitted|remittance)\b/],
  ["collected", /\b(collected|collection|received)\b/],
  ["order_amount", /\b(cod|c o d|amount|value|cash)\b/],
  ["reference", /\b(order|ref|reference|invoice)\b/],
]

/** `undefined` for one that isn't understood. `other` is known to hold no money. */
export function columnOf(header: string): Column | undefined {
  if (header.length > MAX_HEADER_LENGTH) return undefined
  const words = plain(header)
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, " ")
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, " ")
    .trim()
  const fitting = PATTERNS.filter(([, pattern]) => pattern.test(words)).map(([column]) => column)
  // "Weight Charges" is a charge and "Customer Ref" a reference, but "Order Date" is neither.
  const isOwn =
    /\b(charges?|fees?|amount|ref|reference)\b/.test(words) &&
    !/\b(date|rate|bank|cheque|cpr)\b/.test(words)
  return (isOwn && fitting.find((column) => column !== "other")) || fitting[0]
}

/** A header has a tracking number's column, and one of these. */
export function layoutWith(...wanted: Column[]): Layout {
  return {
    isHeader(cells) {
      const columns = cells.map((cell) => (/\d{4}/.test(cell) ? undefined : columnOf(cell)))
      return columns.includes("tracking") && wanted.some((each) => columns.includes(each))
    },
    seams: () => [],
  }
}

/** Without what keeps a spreadsheet from taking it for a number, as in `="0123"` or `'0123`. */
export function trackingNumberIn(cell = ""): string {
  return isBlank(cell) ? "" : plain(cell).replace(/^=?["']|"$|\.0+$/g, "")
}

/** From `1042`, `#1042` or `Order 1042`. */
export function orderNumberIn(cell = ""): number | undefined {
  const [, digits] =
    /^\D{0,12}?(\d{1,9})(?:\.0+)?$/.exec(plain(cell).replace(/(?<=\d),(?=\d{3})/g, "")) ?? []
  return Number(digits) || undefined
}

export function limitRows(count: number): void {
  if (count > MAX_COURIER_ROWS)
    invalid(
      `A courier's file can have at most ${MAX_COURIER_ROWS.toLocaleString("en-US")} rows. Split this one.`,
    )
}
