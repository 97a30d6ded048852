import type { SheetRow, SheetSummary } from "#contract/price-sheet"
import type { Columns } from "../../../domain/prices/list/columns"
import type { Results } from "./journal"

/** A row of `price_sheet`, without its long columns. Who did what is an id. */
export interface SheetRecord extends Pick<
  SheetSummary,
  "id" | "name" | "kind" | "status" | "task" | "failure" | "markup" | "category" | "counts"
> {
  columns: Columns
  created_at: Date
  created_by: string | null
  previewed_at: Date
  applied_at: Date | null
  applied_by: string | null
  undone_at: Date | null
  undone_by: string | null
}

export const RECORD_COLUMNS = [
  ...["id", "name", "kind", "status", "task", "failure", "markup", "category", "counts", "columns"],
  ...[
    "created_at",
    "created_by",
    "previewed_at",
    "applied_at",
    "applied_by",
    "undone_at",
    "undone_by",
  ],
]

export function countRows(rows: SheetRow[]): SheetSummary["counts"] {
  const counts = { create: 0, update: 0, unchanged: 0, skip: 0, steep: 0, left: 0 }
  for (const { action, steep } of rows) {
    counts[action]++
    if (steep) counts.steep++
  }
  return counts
}

export function summaryOf(
  record: SheetRecord,
  progress: SheetSummary["progress"],
  { changed, rows }: Results,
): SheetSummary {
  const left = [...rows.values()].filter((row) => row.left).length
  const { id, name, kind, status, task, failure, markup, category, counts } = record
  const action = (at: Date | null, by: string | null): SheetSummary["applied"] =>
    at && { at: at.toISOString(), by: by ?? "" }
  return {
    ...{ id, name, kind, status, task, progress, changed, failure, markup, category },
    counts: { ...counts, left },
    created_at: record.created_at.toISOString(),
    applied: action(record.applied_at, record.applied_by),
    undone: action(record.undone_at, record.undone_by),
  }
}
