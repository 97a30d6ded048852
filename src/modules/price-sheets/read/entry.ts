import { MAX_SHEET_ROWS } from "#contract/price-sheet"
import { invalid } from "../../../refusals"
import type { Facts } from "../words/facts"
import type { Field } from "./headers"

/** What the headings above a row say about it. */
export interface Heading extends Facts {
  brand?: string
}

/** A row as it was written. A preview keeps these, so that it can be worked out again. */
export interface Entry {
  line: number
  tab?: string
  /** An empty cell is absent. */
  cells: Partial<Record<Field, string>>
  /** From columns such as `Option: Fits`. */
  options?: Record<string, string>
  /** By header, from columns such as `Battery` and `Spec: Weight`. Absent where the sheet has none. */
  specs?: Record<string, string>
  heading?: Heading
  problem?: string
  /** It is no row unless it names a product. */
  maybeChatter?: boolean
  /** What the table showed, for a change by hand. */
  shown?: { price?: number | null; stock?: number | null }
}

export const MAX_CELL_LENGTH = 300

/** A distributor's "ID" is a serial number, and means nothing here. */
export function ownId({ cells }: Pick<Entry, "cells">): string | undefined {
  return cells.id?.startsWith("variant_") ? cells.id : undefined
}

export function refuseLength(): never {
  const most = MAX_SHEET_ROWS.toLocaleString("en-US")
  invalid(`A sheet can have at most ${most} rows. Split this one into smaller files.`)
}
