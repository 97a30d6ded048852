import { MATCHED_BY_HAND, type SheetRow } from "#contract/price-sheet"
import type { ReactNode } from "react"
import { Button } from "~/ui/button"

/** Of a row that can be matched. One that is skipped all the same has a note that it was. */
export function isMatched({ action, note }: SheetRow): boolean {
  return action === "skip" ? Boolean(note?.startsWith(MATCHED_BY_HAND)) : action !== "create"
}

/** Stands out only where the row would otherwise be lost. */
export function MatchButton({ row, onClick }: { row: SheetRow; onClick: () => void }): ReactNode {
  const look =
    row.action === "skip"
      ? ({ variant: "soft", className: "mt-1" } as const)
      : ({ variant: "ghost", size: "compact", className: "-ms-2 -mt-1 -mb-3" } as const)
  const unmatched = row.action === "create" ? "Already in the Shop?" : "Match by Hand"
  return (
    <Button {...look} aria-haspopup="dialog" onClick={onClick}>
      {isMatched(row) ? "Change Match" : unmatched}
    </Button>
  )
}
