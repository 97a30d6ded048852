import type { Cell, Sheet } from "write-excel-file/node"
import { onShopClock } from "#contract/time"

export type Columns<Row> = Record<string, (row: Row) => unknown>

function cellOf(value: unknown): Cell {
  // A cell has no time zone, so it is given the time on a clock in Karachi.
  if (value instanceof Date) {
    return { value: onShopClock(value), format: "yyyy-mm-dd hh:mm" }
  }
  if (typeof value === "number") return value
  // The text format keeps `=1+1` from becoming a formula even when the cell is edited.
  return typeof value === "string" && value ? { value, type: String, format: "@" } : null
}

export function sheetOf<Row>(sheet: string, columns: Columns<Row>, rows: Row[]): Sheet<Buffer> {
  const headers = Object.keys(columns)
  const data = [
    headers.map((value): Cell => ({ value, fontWeight: "bold" })),
    ...rows.map((row) => Object.values(columns).map((valueOf) => cellOf(valueOf(row)))),
  ]
  return { sheet, data, stickyRowsCount: 1, columns: headers.map(() => ({ width: 18 })) }
}
