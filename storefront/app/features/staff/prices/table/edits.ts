import { isSteep, type HandChange, type PriceLine } from "#contract/price-sheet"
import { shoppersView } from "#contract/shoppers-view"
import { priceMistake, stockMistake } from "../../products/draft/mistakes"
import { wholeNumberIn } from "../../products/draft/to-form"
import type { SteepChange } from "../../steep-change"
import { nameOf, type Lines } from "../price-lines"

export type Field = "price" | "stock"

/** What is typed into one cell. It names its variant, which a search may have put out of sight. */
export interface Edit {
  variant_id: string
  name: string
  /** Without the colour, where the cell is for all of them. */
  cell?: string
  field: Field
  /** What the cell showed when the typing began. */
  from: number | null
  typed: string
}

export function editOf(edits: Edit[], line: PriceLine, field: Field): Edit | undefined {
  return edits.find((edit) => edit.variant_id === line.variant_id && edit.field === field)
}

export function textOf(edits: Edit[], line: PriceLine, field: Field): string {
  return editOf(edits, line, field)?.typed ?? String(line[field] ?? "")
}

export function withTyped(edits: Edit[], lines: Lines, field: Field, typed: string): Edit[] {
  const earlier = lines.map((line) => editOf(edits, line, field))
  const fresh = lines.flatMap((line, place): Edit[] => {
    if (typed === String(line[field] ?? "")) return []
    const begun = { variant_id: line.variant_id, name: nameOf([line]), field, from: line[field] }
    return [{ ...(earlier[place] ?? begun), cell: nameOf(lines), typed }]
  })
  return [...edits.filter((edit) => !earlier.includes(edit)), ...fresh]
}

/** An empty cell is no mistake: it changes nothing. */
export function mistakeIn(field: Field, typed: string): string | undefined {
  if (!typed) return undefined
  return field === "price" ? priceMistake(typed) : stockMistake(typed)
}

export function steepChangeIn({
  name,
  cell = name,
  field,
  from,
  typed,
}: Edit): SteepChange | undefined {
  const to = wholeNumberIn(typed)
  return field === "price" && from && to && isSteep(from, to) ? { name: cell, from, to } : undefined
}

/** What shoppers will see of these lines once the edits are saved, where that is something else. */
export function shoppersViewOf(lines: PriceLine[], edits: Edit[]): string[] {
  const notes = lines.flatMap((line) => {
    const [price, stock] = (["price", "stock"] as const).map(
      (field) => wholeNumberIn(textOf(edits, line, field)) ?? line[field],
    )
    return shoppersView({ ...line, price: price ?? null, stock: stock ?? null })
  })
  return [...new Set(notes)]
}

export function toChanges(edits: Edit[]): HandChange[] {
  const changes = new Map<string, HandChange>()
  for (const { variant_id, field, from, typed } of edits) {
    const to = wholeNumberIn(typed)
    if (to === null || to === from) continue
    changes.set(variant_id, { ...changes.get(variant_id), variant_id, [field]: { from, to } })
  }
  return [...changes.values()]
}
