import type { PriceSheet } from "#contract/price-sheet"
import { useState, type ReactNode } from "react"
import { useSearchParams } from "react-router"
import { PageLinks } from "~/features/catalog/pagination"
import { CountTabs } from "../../count-tabs"
import { pageIn } from "../../list-address"
import type { Ticks } from "../sheet/use-ticks"
import { FILTER_NAMES, FILTERS, rowsAddress, rowsUnder } from "./filters"
import { MatchDialog } from "./match-dialog"
import { OtherLine } from "./other-lines"
import { Row } from "./row"

const ROWS_PER_PAGE = 50

export function SheetRows({ sheet, ticks }: { sheet: PriceSheet; ticks: Ticks }): ReactNode {
  const { rows, status, kind, unread, headings } = sheet
  const [parameters] = useSearchParams()
  const [matching, setMatching] = useState<number>()
  const counts = {
    ...sheet.counts,
    all: rows.length,
    unread: unread.length,
    headings: headings.length,
  }
  const offered = FILTERS.filter((each) => counts[each] > 0)
  const filter = offered.find((each) => each === parameters.get("show")) ?? "all"
  const passing = rowsUnder(filter, rows)
  const others = filter === "unread" || filter === "headings" ? sheet[filter] : []
  const last = Math.max(1, Math.ceil(counts[filter] / ROWS_PER_PAGE))
  const page = Math.min(pageIn(parameters), last)
  const shown = [(page - 1) * ROWS_PER_PAGE, page * ROWS_PER_PAGE]
  const tabs = offered.map((each) => ({
    name: FILTER_NAMES[each],
    address: rowsAddress(each),
    count: counts[each],
    current: each === filter,
  }))

  return (
    <div id="rows" className="scroll-mt-20">
      <CountTabs label="Kinds of rows" tabs={tabs} replace />
      <ul
        aria-label="Rows"
        className="-mx-4 mt-2 divide-y divide-line border-t border-line md:mx-0"
      >
        {others.slice(...shown).map((line, index) => (
          <OtherLine key={index} line={line} />
        ))}
        {passing.slice(...shown).map(([index, row]) => (
          <Row
            key={index}
            row={row}
            numbered={kind !== "by_hand"}
            undone={status === "undone"}
            onMatch={status === "preview" && row.matchable ? () => setMatching(index) : undefined}
            tick={
              status === "preview" && row.steep
                ? {
                    checked: ticks.rows.includes(index),
                    onCheck: (checked) => ticks.set(index, checked),
                  }
                : undefined
            }
          />
        ))}
      </ul>
      <PageLinks current={page} last={last} addressOf={(to) => `${rowsAddress(filter, to)}#rows`} />
      {matching !== undefined && (
        <MatchDialog sheet={sheet} index={matching} onClose={() => setMatching(undefined)} />
      )}
    </div>
  )
}
