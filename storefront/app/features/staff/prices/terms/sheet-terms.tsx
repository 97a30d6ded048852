import { isCostHeader, type PriceSheet } from "#contract/price-sheet"
import { TriangleAlert } from "lucide-react"
import type { ReactNode } from "react"
import { Notice } from "~/ui/notice"
import { ROW_LIST_CLASS } from "../../row-list"
import { CategoryRow } from "./category-row"
import { MarkupRow } from "./markup-row"
import { PriceColumnRow } from "./price-column-row"

/** How a preview was worked out. Changing one of these works it out afresh. */
export function SheetTerms({ sheet }: { sheet: PriceSheet }): ReactNode {
  const { price = "" } = sheet.columns
  return (
    <>
      {!sheet.markup && isCostHeader(price) && (
        <Notice tone="warning" icon={TriangleAlert} title="This would sell at your cost">
          <p>
            The prices are from <bdi>“{price}”</bdi>. Set a markup, or choose another price column.
          </p>
        </Notice>
      )}
      <ul aria-label="Terms" className={ROW_LIST_CLASS}>
        <MarkupRow sheet={sheet} />
        {sheet.kind === "file" && <PriceColumnRow sheet={sheet} />}
        {sheet.counts.create > 0 && <CategoryRow sheet={sheet} />}
      </ul>
    </>
  )
}
