import type { SheetSummary } from "#contract/price-sheet"
import { countOf } from "~/lib/count-of"

export function sheetName({ kind, name }: SheetSummary): string {
  return { file: name, pasted: "Pasted list", by_hand: "Changes by hand" }[kind]
}

export function describeChanges({ counts }: SheetSummary): string {
  return countOf(counts.create + counts.update, "change")
}
