export const MAX_SHEET_BYTES = 10 * 1024 * 1024
export const MAX_SHEET_ROWS = 20_000
export const MAX_HAND_CHANGES = 200

/** A price that moves by more than this share of itself is highlighted. */
export const STEEP_CHANGE = 0.3

/** As a sheet's `markup`: the last sheet's, unless this one is the shop's own export. */
export const LAST_MARKUP = "last"

export const SHEET_FORMATS = ["csv", "xlsx"] as const

export type SheetFormat = (typeof SHEET_FORMATS)[number]

export type SheetAction = "create" | "update" | "unchanged" | "skip"

/** `failed` stopped halfway. Applying or undoing it takes up what is left. */
export type SheetStatus = "preview" | "running" | "applied" | "undone" | "failed"

export interface Markup {
  kind: "rupees" | "percent"
  amount: number
}

/** `from` is `null` for a specification that the product lacks. */
export interface SpecMove {
  name: string
  from: string | null
  to: string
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
  /** The row's own price, where a markup was added to it. */
  cost?: number
  /** Each is there if it changes. Of colours that differ, it is the price that moves furthest. */
  old_price?: number | null
  old_stock?: number | null
  /** Those that change, of a product that the shop has. */
  specs?: SpecMove[]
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
  /** What the last apply or undo left alone, and why. */
  left?: string
}

export interface SheetSummary {
  id: string
  /** The file's name. */
  name: string
  kind: "file" | "pasted" | "by_hand"
  status: SheetStatus
  /** What is running, or ran last. `null` in a preview. */
  task: "apply" | "undo" | null
  /** Of that task's writes. */
  progress: { done: number; total: number }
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

export interface PriceSheet extends SheetSummary {
  /** The header that was taken for each field, such as `{ price: "Retail Price" }`. */
  columns: Record<string, string>
  rows: SheetRow[]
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
