import { useState, type ReactNode } from "react"
import { useSearchParams } from "react-router"
import type {
  Place,
  PriceSheet,
  SheetRow,
  SheetSummary,
  Unread,
  UsedLine,
} from "#contract/price-sheet"
import { lastPage, pageIn } from "~/lib/paging"
import { staffListAddress } from "~/staff/addresses"
import { CountTabs } from "~/staff/count-tabs"
import { PageLinks } from "~/ui/page-links"
import { MatchDialog } from "./match-dialog"
import { ACTION_NAMES, Row } from "./row"

const ROWS_PER_PAGE = 50

export function SheetRows({ sheet, ticks }: { sheet: PriceSheet; ticks: Ticks }): ReactNode {
  const { rows, status, kind } = sheet
  const [parameters] = useSearchParams()
  const [matching, setMatching] = useState<number>()
  const countUnder = (each: Filter): number =>
    each === "unread" || each === "headings"
      ? sheet[each].length
      : rows.filter((row) => passesFilter(row, each)).length
  const offered = FILTERS.filter((each) => countUnder(each) > 0)
  const filter = offered.find((each) => each === parameters.get("show")) ?? "all"
  const passing = rowsUnder(filter, rows)
  const others = filter === "unread" || filter === "headings" ? sheet[filter] : []
  const last = lastPage(countUnder(filter), ROWS_PER_PAGE)
  const page = Math.min(pageIn(parameters), last)
  const shown = [(page - 1) * ROWS_PER_PAGE, page * ROWS_PER_PAGE]
  const tabs = offered.map((each) => ({
    name: status === "undone" && each === "update" ? "Undone" : FILTER_NAMES[each],
    address: rowsAddress(each),
    count: countUnder(each),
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

export function describePlace({ tab, line, column }: Place): string {
  const parts = [tab && `Tab ${tab}`, line && `Line ${line}`, column && `Column ${column}`]
  return parts.filter(Boolean).join(" · ")
}

/** A part of the file that is no row: what it was taken to mean, or why it was not used. */
function OtherLine({ line }: { line: Unread | UsedLine }): ReactNode {
  const remark = "meaning" in line ? line.meaning : line.reason
  return (
    <li className="space-y-1 px-4 py-3 text-sm">
      <p dir="auto" className="font-medium wrap-anywhere">
        {line.text}
      </p>
      <p className="text-xs text-muted">
        <bdi>{describePlace(line)}</bdi>
      </p>
      {remark && <p>{remark}</p>}
    </li>
  )
}

interface Ticks {
  /** The indexes of the steep rows that staff have ticked. */
  rows: number[]
  set: (index: number, ticked: boolean) => void
}

/** A tick is for one change, and goes when the preview gives its row another. */
export function useTicks({ rows }: PriceSheet): Ticks {
  const [ticked, setTicked] = useState<Record<number, string | undefined>>({})
  const changeOf = (index: number): string => {
    const { title, choice, old_price, price } = rows[index] ?? {}
    return [title, choice, old_price, price].join()
  }
  return {
    rows: Object.keys(ticked)
      .map(Number)
      .filter((index) => ticked[index] === changeOf(index)),
    set: (index, isTicked) =>
      setTicked({ ...ticked, [index]: isTicked ? changeOf(index) : undefined }),
  }
}

export type Filter = "all" | keyof SheetSummary["counts"] | "unread" | "headings"

/** What needs a look comes first, where a phone shows it without scrolling. */
const FILTER_NAMES: Record<Filter, string> = {
  all: "All",
  left: "Left alone",
  steep: "Steep",
  skip: ACTION_NAMES.skip,
  unread: "Not used",
  update: ACTION_NAMES.update,
  create: ACTION_NAMES.create,
  unchanged: ACTION_NAMES.unchanged,
  headings: "Headings",
}

const FILTERS = Object.keys(FILTER_NAMES) as Filter[]

/** With their places in the sheet. What needs a look leads, and what stays the same trails. */
function rowsUnder(filter: Filter, rows: SheetRow[]): [number, SheetRow][] {
  return [...rows.entries()]
    .filter(([, row]) => passesFilter(row, filter))
    .sort(([, one], [, other]) => rankOf(one) - rankOf(other))
}

function rankOf({ left, steep, action }: SheetRow): number {
  if (left) return 0
  if (steep) return 1
  return action === "unchanged" ? 3 : 2
}

function passesFilter(row: SheetRow, filter: Filter): boolean {
  if (filter === "left" || filter === "steep") return Boolean(row[filter])
  const action = row.outcome === "already" ? "unchanged" : row.action
  return filter === "all" || (action === filter && !row.left)
}

export function rowsAddress(filter: Filter, page = 1): string {
  return staffListAddress("", { show: filter, page })
}
