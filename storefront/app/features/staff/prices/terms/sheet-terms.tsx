import type { PriceSheet } from "#contract/price-sheet"
import type { ReactNode } from "react"
import { ROW_LIST_CLASS } from "../../row-list"
import { CategoryRow } from "./category-row"
import { MarkupRow } from "./markup-row"
import { PriceColumnRow } from "./price-column-row"

/** How a preview was worked out. Changing one of these works it out afresh. */
export function SheetTerms({ sheet }: { sheet: PriceSheet }): ReactNode {
  return (
    <ul aria-label="Terms" className={ROW_LIST_CLASS}>
      <MarkupRow sheet={sheet} />
      {sheet.kind === "file" && <PriceColumnRow sheet={sheet} />}
      {sheet.counts.create > 0 && <CategoryRow sheet={sheet} />}
    </ul>
  )
}
