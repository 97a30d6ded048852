import { isMangled } from "#contract/couriers"
import { MAX_PRICE } from "#contract/limits"
import { MONEY_WORDS, parseRupees } from "#contract/money"
import type { Place, Unread } from "#contract/price-sheet"
import { invalid } from "../../errors"

import { readTabs, wordsOf, type SheetFile } from "../files/file"
import { shortened, UsageLog } from "../files/grid"
import type { Table } from "../files/tables"
import { sumOf } from "../orders/records"
import { isBlank, isError } from "../prices/words/amounts"
import { plain } from "../prices/words/text"
import {
  columnOf,
  layoutWith,
  limitRows,
  orderNumberIn,
  trackingNumberIn,
  type Column,
} from "./columns"

/** One row of a courier's statement, as it is written. */
export interface StatementEntry extends Place {
  line: number
  text: string
  tracking_number: string
  reference?: number
  /** `null` in a statement that has no such column. */
  status: string | null
  /** What was to be collected, which a returned parcel's row may have too. */
  amount: number
  charges: number
  taxes: number
  net: number | null
  /** Why its figures can't be used at all. */
  fault?: string
  /** Why they need a look first. */
  doubt?: string
  isTotal?: boolean
}

const LAYOUT = layoutWith("collected", "order_amount", "net")

/** As `1.250`, which may mean a thousand and more. */
const POINTED = /^\D*[1-9]\d{0,2}\.\d\d0\D*$/

export async function readStatement(
  file: SheetFile,
): Promise<{ entries: StatementEntry[]; unread: Unread[] }> {
  const usage = new UsageLog()
  const tabs = await readTabs(file, LAYOUT, usage)
  limitRows(sumOf(tabs, ({ rows }) => rows.length))

  const entries = tabs.flatMap((grid) => {
    const tab = tabs.length > 1 ? grid.tab : undefined
    const tables = grid.tables.filter(({ header }) => LAYOUT.isHeader(header))
    for (const { line, text } of grid.notes ?? [])
      usage.leave({ tab, line }, text, "It is a comment.")
    if (tables.length === 0) usage.leave({ tab }, tab ?? file.name, "It has no table of parcels.")
    return tables.flatMap((table) => entriesOf(table, tab, usage))
  })
  if (entries.length === 0) {
    invalid(
      `"${file.name}" has no parcels under a header that names a tracking number and an amount, such as "Tracking Number" and "COD Amount".`,
    )
  }
  return { entries, unread: usage.unread }
}

function entriesOf(
  { titles, header, body }: Table,
  tab: string | undefined,
  usage: UsageLog,
): StatementEntry[] {
  for (const { line, cells } of titles)
    usage.leave({ tab, line }, wordsOf(cells), "It stands above the table.")

  const kinds = header.map(columnOf)
  const all = (kind: Column | undefined): number[] =>
    kinds.flatMap((each, at) => (each === kind ? at : []))
  const [amounts, charges] = [
    kinds.includes("collected") ? all("collected") : all("order_amount"),
    kinds.includes("charge") ? all("charge") : all("deductions"),
  ]
  const [tracking, reference, status, net] = (
    ["tracking", "reference", "status", "net"] as const
  ).map((kind) => {
    // "Payment Status" says nothing of the parcel.
    const own = all(kind).filter(
      (at) => kind !== "status" || !/pay|invoice/i.test(header[at] ?? ""),
    )
    return own.find((at) => kind === "reference" && /ref/i.test(header[at] ?? "")) ?? own[0]
  })
  const used = [tracking, reference, status, net, amounts[0], ...charges, ...all("tax")]
  for (const [at, column] of header.entries()) {
    if (column && !used.includes(at))
      usage.leave({ tab, column }, column, "This column is not used.")
  }

  return body.map(({ line, cells, hidden, struck }): StatementEntry => {
    const cell = (at: number | undefined): string => cells[at ?? -1] ?? ""
    let fault = cells.slice(header.length).some(Boolean)
      ? "It has more cells than the header. A comma may have cut one in two."
      : undefined
    function money(at: number | undefined): number {
      const amount = amountIn(cell(at))
      if (amount === null)
        fault ??= `"${shortened(cell(at))}" under ${header[at ?? -1]} is not an amount.`
      return amount ?? 0
    }
    // A courier writes what it keeps with a minus or without.
    const kept = (places: number[]): number => toPaisa(sumOf(places, (at) => Math.abs(money(at))))
    const figures = {
      amount: money(amounts[0]),
      charges: kept(charges),
      taxes: kept(all("tax")),
      net: net === undefined || isBlank(cell(net)) ? null : money(net),
    }

    const rival = amounts.find((at) => amountIn(cell(at)) !== figures.amount)
    const stranger =
      figures.net === null ? all(undefined).find((at) => amountIn(cell(at))) : undefined
    const pointed = used.find((at) => at !== tracking && POINTED.test(cell(at)))
    const doubts = [
      (hidden === true || Boolean(struck?.length)) &&
        "The row is hidden or struck out in the file.",
      pointed !== undefined &&
        `The point in "${cell(pointed)}" is taken to stand before paisa, and not thousands.`,
      rival !== undefined &&
        `${header[amounts[0] ?? -1]} and ${header[rival]} differ. The first is taken as collected.`,
      stranger !== undefined &&
        `The column ${header[stranger]} is not understood, and is left out of the sums.`,
    ]
    const tracking_number = shortened(trackingNumberIn(cell(tracking)))
    const isNamed = /\d{4}/.test(tracking_number) || isMangled(tracking_number)
    return {
      ...{ tab, line, text: shortened(wordsOf(cells)), tracking_number, ...figures, fault },
      reference: orderNumberIn(cell(reference)),
      status: status === undefined ? null : shortened(cell(status)),
      doubt: doubts.find((each) => each !== false),
      isTotal:
        !isNamed &&
        (cells.some((each) => /total|^sum\b/i.test(each)) ||
          !(tracking_number || cell(reference) || cell(status))),
    }
  })
}

export function toPaisa(amount: number): number {
  return Math.round(amount * 100) / 100 + 0
}

/** With paisa, and below 0 as `-250`, `250-` or `(250)`. An empty cell is 0. */
function amountIn(cell: string): number | null {
  if (isError(cell)) return null
  if (isBlank(cell)) return 0
  const text = plain(cell)
    .replace(/\/[-=]$/, "")
    .replace(new RegExp(`${MONEY_WORDS.rupees}|\\s`, "gi"), "")
  const [, before, whole = "", fraction = "", after] =
    /^([(\p{Dash}])?([\d,]+)(\.\d+)?([)\p{Dash}])?$/u.exec(text) ?? []
  const rupees = parseRupees(whole)
  if (rupees === null || rupees > 100 * MAX_PRICE) return null
  return toPaisa((rupees + Number(fraction)) * (before || after ? -1 : 1))
}
