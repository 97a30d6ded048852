import type { PriceSheet } from "#contract/price-sheet"
import { useMemo, useState, type ReactNode } from "react"
import { Link, useSearchParams } from "react-router"
import { PageLinks } from "~/features/catalog/pagination"
import { chipClass } from "~/ui/chip"
import { pageIn } from "../addresses"
import { FILTER_NAMES, FILTERS, passes, rowsAddress } from "./filters"
import { MatchDialog } from "./match-dialog"
import { Row } from "./row"

const ROWS_PER_PAGE = 50

export function SheetRows({ sheet }: { sheet: PriceSheet }): ReactNode {
  const { rows, status, kind } = sheet
  const [parameters] = useSearchParams()
  const [matching, setMatching] = useState<number>()
  const counts = { ...sheet.counts, all: rows.length }
  const offered = FILTERS.filter((each) => counts[each] > 0)
  const filter = offered.find((each) => each === parameters.get("show")) ?? "all"
  const passing = useMemo(
    () => [...rows.entries()].filter(([, row]) => passes(row, filter)),
    [rows, filter],
  )
  const last = Math.max(1, Math.ceil(passing.length / ROWS_PER_PAGE))
  const page = Math.min(pageIn(parameters), last)

  if (rows.length === 0) return <p className="py-8 text-center text-muted">It has no prices.</p>
  return (
    <div id="rows" className="scroll-mt-20">
      <nav aria-label="Kinds of rows" className="flex flex-wrap gap-2">
        {offered.map((each) => (
          <Link
            key={each}
            to={rowsAddress(each)}
            replace
            preventScrollReset
            defaultShouldRevalidate={false}
            aria-current={each === filter ? "page" : undefined}
            className={chipClass(each === filter)}
          >
            {FILTER_NAMES[each]}{" "}
            <span className="font-semibold tabular-nums">
              {counts[each].toLocaleString("en-US")}
            </span>
          </Link>
        ))}
      </nav>
      <ul aria-label="Rows" className="-mx-4 mt-4 divide-y divide-line border-t border-line md:mx-0">
        {passing.slice((page - 1) * ROWS_PER_PAGE, page * ROWS_PER_PAGE).map(([index, row]) => (
          <Row
            key={index}
            row={row}
            numbered={kind !== "by_hand"}
            onMatch={status === "preview" && row.matchable ? () => setMatching(index) : undefined}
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
