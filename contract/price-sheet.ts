import type { Condition } from "./product"
import type { Sale } from "./shoppers-view"

export const MAX_SHEET_BYTES = 10 * 1024 * 1024
export const MAX_SHEET_ROWS = 20_000
export const MAX_HAND_CHANGES = 200

/** On screen, a price that moves by more than this share of itself needs a tick of its own. */
export const STEEP_CHANGE = 0.3

export function isSteep(from: number | null, to: number): boolean {
  return Boolean(from && Math.abs(to - from) > from * STEEP_CHANGE)
}

/** As a sheet's `markup`: the last sheet's, unless this one has the shop's own prices. */
export const LAST_MARKUP = "last"

/** What staff can say of the rows under words that a sheet's reader doesn't understand. */
export const PLAIN_ANSWERS = {
  ordinary: "The ordinary phones",
  non_pta: "Non-PTA",
  used: "Used",
  skip: "Skip these rows",
} as const

/** One of `PLAIN_ANSWERS`, `brand:` and a name, or `category:` and a handle. */
export type SheetAnswer = string

/** Whether a column's header says that its prices are what the shop pays. */
export function isCostHeader(header: string): boolean {
  return /dealer|cost|wholesale|purchase|trade|^[dt]\.?p\.?$/i.test(header)
}

/** The start of such a row's `note`. */
export const MATCHED_BY_HAND = "Matched by hand."

export const SHEET_MODES = ["prices", "purchase", "catalog"] as const

export type SheetMode = (typeof SHEET_MODES)[number]

export const SHEET_FORMATS = ["csv", "xlsx"] as const

export type SheetFormat = (typeof SHEET_FORMATS)[number]

export type SheetAction = "create" | "update" | "unchanged" | "skip"

/** `failed` stopped halfway. Applying or undoing it takes up what is left. */
export type SheetStatus = "preview" | "running" | "applied" | "undone" | "failed"

export interface Markup {
  kind: "rupees" | "percent"
  amount: number
}

/** `from` is `null` where the product has no such value. */
export interface FieldChange {
  name: string
  from: string | null
  to: string
}

/** Where something stands in a file. Without any of these, it is the file's name or all of it. */
export interface Place {
  /** In a workbook with several tabs. */
  tab?: string
  line?: number
  /** Its header. */
  column?: string
}

/** A tab, a line, a column or a part of one that was not used. */
export interface Unread extends Place {
  text: string
  reason?: string
}

/** A header, a heading or a model's name: it is no row, and says something about rows. */
export interface UsedLine extends Place {
  text: string
  /** Such as `Samsung, Non-PTA`. */
  meaning: string
}

/** Words that are not understood. Until they have an answer, the rows under them are held. */
export interface SheetQuestion extends Place {
  /** The answer is remembered under it. */
  key: string
  text: string
  /** What its rows are known to be already, such as `Non-PTA`. */
  under?: string
  /** The words may well be about other rows. They are asked about because of these rows' prices. */
  far?: true
  /** How many rows it is about, and the first few of them. */
  rows: number
  examples: string[]
  answer: SheetAnswer | null
}

export interface SheetRow {
  /** As a spreadsheet or an editor numbers it. */
  line: number
  /** In a workbook with several tabs of prices. */
  tab?: string
  action: SheetAction
  /** The product's name, or the row's own words if it matches none. */
  title: string
  /** Such as `8GB / 256GB · Black`. Empty for a product without choices. */
  choice: string
  /** With the markup. `null` where the row gives none. */
  price: number | null
  stock: number | null
  /** The row's own price, where a markup was added to it, and in a purchase. */
  cost?: number
  /** Each is there if it changes. Of colours that differ, it is the price that moves furthest. */
  old_price?: number | null
  old_stock?: number | null
  /** Those that change, of a product that the shop has. */
  specs?: FieldChange[]
  /** Other cells that were edited in the shop's own export, such as `Hidden`. */
  details?: FieldChange[]
  /** The price moves by more than `STEEP_CHANGE`. */
  steep?: true
  /** The name of a new product's brand, if the shop has that brand. */
  brand?: string
  /** The name of a brand that applying will add. */
  new_brand?: string
  /** Why the row is skipped. */
  problem?: string
  /** Staff can say which variants the row means. */
  matchable?: true
  /** A remark on a row that goes on. */
  note?: string
  /** What applying or undoing left alone, and why. */
  left?: string
  /** `partly`: the rest of a row that has `left` went through. `already`: the shop had its values by then. */
  outcome?: "partly" | "already"
}

export interface SheetSummary {
  id: string
  /** The file's name. */
  name: string
  /** `catalog` is an export from Shopify or WooCommerce. */
  kind: "file" | "pasted" | "by_hand" | "catalog" | "purchase"
  status: SheetStatus
  /** What is running, or ran last. `null` in a preview. */
  task: "apply" | "undo" | null
  /** Of that task's writes. */
  progress: { done: number; total: number }
  /** The rows that applying it has changed in the shop, wholly or in part. */
  changed: number
  /** Why the status is `failed`. */
  failure: string | null
  markup: Markup | null
  /** The handle of the category that new products get. */
  category: string
  /** Rows, by what they do. `steep` and `left` count the rows that have those fields. */
  counts: Record<SheetAction | "steep" | "left", number>
  created_at: string
  /** `by` is a member of staff's name. */
  applied: { at: string; by: string } | null
  undone: { at: string; by: string } | null
}

/** With the rows, these account for every line of a file. */
export interface SheetReport {
  unread: Unread[]
  headings: UsedLine[]
  questions: SheetQuestion[]
}

export interface PriceSheet extends SheetSummary, SheetReport {
  /** The header that was taken for each field, such as `{ price: "Retail Price" }`. */
  columns: Record<string, string>
  rows: SheetRow[]
  /** They are fetched after their products are added. `waiting` counts those still to come. */
  photos: { waiting: number; failed: FailedPhoto[] }
}

export interface FailedPhoto {
  /** Its product's. */
  title: string
  url: string
  reason: string
}

/** `GET /admin/price-sheets`: those that were applied, newest first. */
export interface SheetPage {
  sheets: SheetSummary[]
  count: number
}

/** The body of a 422. Send the file again with `columns`, as in `{ [field]: candidate }`. */
export interface ColumnQuestion {
  type: "invalid_data"
  code: "choose_column"
  message: string
  field: string
  candidates: string[]
}

/** The body of `POST /admin/price-sheets/:id`, which works a preview out afresh. */
export interface SheetRevision {
  /** `1500`, `Rs. 1,500` or `5%`. An empty one is none. */
  markup?: string
  category?: string
  /** `row` is an index of `rows`. Remembered for rows with the same words; no ids forgets it. */
  match?: { row: number; variant_ids: string[] }
  /** By a question's `key`. Each is remembered, and `null` forgets it. */
  answers?: Record<string, SheetAnswer | null>
}

/** The body of `POST /admin/price-sheets/:id/apply`. */
export interface SheetApproval {
  /** The indexes of the steep rows that were ticked. The other steep rows are left alone. */
  steep_rows?: number[]
}

export interface PriceLine {
  variant_id: string
  product_id: string
  title: string
  brand: string | null
  /** All options but the colour. */
  configuration: string
  color: string | null
  /** Before any price list. */
  price: number | null
  /** Units on hand, or `null` where stock is not counted. */
  stock: number | null
  sale: Sale | null
  condition: Condition | null
  /** It or its product is marked so. */
  sold_out: boolean
}

/** `GET /admin/price-sheets/prices?q&limit&offset`. A page and `count` are of whole products. */
export interface PricePage {
  lines: PriceLine[]
  count: number
}

/** `from` is what the table showed. If the shop has another value by now, that one is left. */
export interface HandChange {
  variant_id: string
  price?: { from: number | null; to: number }
  stock?: { from: number | null; to: number }
}

/** The body of `POST /admin/price-sheets/prices`, which makes a sheet and applies it. */
export interface HandChanges {
  changes: HandChange[]
}
