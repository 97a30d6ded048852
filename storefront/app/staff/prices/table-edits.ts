import { isSteep, type HandChange, type PriceLine } from "#contract/price-sheet"
import { shopperNotes } from "#contract/shoppers-view"
import { priceError, stockError, wholeNumberIn } from "~/staff/amounts"
import type { SteepChange } from "~/staff/steep-change"
import { nameOf, type Lines } from "./product-lines"

export type CellField = "price" | "stock"

/** What is typed into one cell. It names its variant, which a search may have put out of sight. */
export interface CellEdit {
  variant_id: string
  name: string
  /** Without the colour, where the cell is for all of them. */
  cell?: string
  field: CellField
  /** What the cell showed when the typing began. */
  from: number | null
  typed: string
}

export function editOf(edits: CellEdit[], line: PriceLine, field: CellField): CellEdit | undefined {
  return edits.find((edit) => edit.variant_id === line.variant_id && edit.field === field)
}

export function textOf(edits: CellEdit[], line: PriceLine, field: CellField): string {
  return editOf(edits, line, field)?.typed ?? String(line[field] ?? "")
}

export function withTyped(
  edits: CellEdit[],
  lines: Lines,
  field: CellField,
  typed: string,
): CellEdit[] {
  const earlier = lines.map((line) => editOf(edits, line, field))
  const fresh = lines.flatMap((line, place): CellEdit[] => {
    if (typed === String(line[field] ?? "")) return []
    const begun = { variant_id: line.variant_id, name: nameOf([line]), field, from: line[field] }
    return [{ ...(earlier[place] ?? begun), cell: nameOf(lines), typed }]
  })
  return [...edits.filter((edit) => !earlier.includes(edit)), ...fresh]
}

/** An empty cell is no error: it changes nothing. */
export function cellError(field: CellField, typed: string): string | undefined {
  if (!typed) return undefined
  return field === "price" ? priceError(typed) : stockError(typed)
}

export function steepChangeIn({
  name,
  cell = name,
  field,
  from,
  typed,
}: CellEdit): SteepChange | undefined {
  const to = wholeNumberIn(typed)
  return field === "price" && from && to && isSteep(from, to) ? { name: cell, from, to } : undefined
}

/** What shoppers will see of these lines once the edits are saved, where that is something else. */
export function shopperNotesOf(lines: PriceLine[], edits: CellEdit[]): string[] {
  const notes = lines.flatMap((line) => {
    const [price, stock] = (["price", "stock"] as const).map(
      (field) => wholeNumberIn(textOf(edits, line, field)) ?? line[field],
    )
    return shopperNotes({ ...line, price: price ?? null, stock: stock ?? null })
  })
  return [...new Set(notes)]
}

export function toChanges(edits: CellEdit[]): HandChange[] {
  const changes = new Map<string, HandChange>()
  for (const { variant_id, field, from, typed } of edits) {
    const to = wholeNumberIn(typed)
    if (to === null || to === from) continue
    changes.set(variant_id, { ...changes.get(variant_id), variant_id, [field]: { from, to } })
  }
  return [...changes.values()]
}
