import type { Place } from "#contract/price-sheet"
import type { Facts } from "../words/facts"
import type { Field } from "./headers"

/** Words that could govern a row, and that staff have to explain. */
export interface Doubt extends Place {
  text: string
  /** What an answer is remembered by: the text without its dates and its harmless words. */
  words: string
  /**
   * For words that probably don't govern the row. They are asked about only if the price of any of
   * their rows, or of most of them, is far from the shop's.
   */
  ifFar?: "any" | "most"
}

/** One thing that is said about a row outside its name: in a heading, a header or a remark. */
export interface Heading extends Facts {
  /** A name. */
  brand?: string
  /** The names of the brands in a heading that has several. */
  among?: string[]
  /** The handles of those that the row's product may be in. */
  categories?: string[]
  /** The product whose options the rows name, as "iPhone 15" does under a screen protector. */
  product?: string
  doubt?: Doubt
}

/** A row as it was written. A preview keeps these, so that it can be worked out again. */
export interface RawRow {
  line: number
  tab?: string
  /** An empty cell is absent. */
  cells: Partial<Record<Field, string>>
  /** The empty cells of a row of the shop's own export, where emptying one is an edit. */
  blank?: Field[]
  /** From columns such as `Option: Fits`. */
  options?: Record<string, string>
  /** By header, from columns such as `Battery` and `Spec: Weight`. Absent where the sheet has none. */
  specs?: Record<string, string>
  /** From the outermost heading to the nearest. A later one overrides an earlier one. */
  headings?: Heading[]
  /** From the row's other cells, and from the header over its price. */
  remarks?: Heading[]
  problem?: string
  /** Its price follows a dash, and so may be a change. */
  afterDash?: boolean
  /** What the table showed, for a change by hand. */
  shown?: { price?: number | null; stock?: number | null }
}

/** A distributor's "ID" is a serial number, and means nothing here. */
export function ownId({ cells }: Pick<RawRow, "cells">): string | undefined {
  return cells.id?.startsWith("variant_") ? cells.id : undefined
}
