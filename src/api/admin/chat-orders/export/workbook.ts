import writeExcelFile, { type Cell, type Sheet } from "write-excel-file/node"
import type { DeskRow } from "#contract/desk"
import { SHOP_TIME_ZONE } from "../../../../queries/desk/book"
import type { ExportedLine } from "../../../../queries/desk/export"

type Columns<Row> = Record<string, (row: Row) => unknown>

const ORDERS: Columns<DeskRow> = {
  Order: (order) => order.number,
  Placed: (order) => new Date(order.created_at),
  Status: (order) => order.status,
  Source: (order) => order.source,
  Name: ({ customer }) => customer.name,
  Phone: ({ customer }) => customer.phone,
  City: ({ customer }) => customer.city,
  Address: ({ customer }) => customer.address,
  Note: ({ customer }) => customer.note,
  Items: (order) => order.titles.join(", "),
  Total: (order) => order.total,
  Paid: (order) => (order.status === "cancelled" ? 0 : order.total) - order.balance,
  Balance: (order) => order.balance,
}

const LINES: Columns<ExportedLine> = {
  Order: (line) => line.number,
  Item: (line) => line.title,
  Configuration: ({ facts }) => facts?.configuration,
  Colour: ({ facts }) => facts?.color,
  Warranty: ({ facts }) => facts?.warranty,
  Quantity: (line) => line.quantity,
  Price: (line) => line.unit_price,
  Returned: (line) => line.returned,
  IMEIs: (line) => line.imeis?.join(", "),
  Courier: (line) => line.courier,
  "Tracking number": (line) => line.tracking_number,
}

// Swedish is the locale that writes a time as ISO 8601 does.
const clock = new Intl.DateTimeFormat("sv", {
  timeZone: SHOP_TIME_ZONE,
  dateStyle: "short",
  timeStyle: "medium",
})

function cellOf(value: unknown): Cell {
  // A cell has no time zone, so it is given the time on a clock in Karachi.
  if (value instanceof Date) {
    return { value: new Date(`${clock.format(value)}Z`), format: "yyyy-mm-dd hh:mm" }
  }
  if (typeof value === "number") return value
  // The text format keeps `=1+1` from becoming a formula even when the cell is edited.
  return typeof value === "string" && value ? { value, type: String, format: "@" } : null
}

function sheetOf<Row>(sheet: string, columns: Columns<Row>, rows: Row[]): Sheet<Buffer> {
  const headers = Object.keys(columns)
  const data = [
    headers.map((value): Cell => ({ value, fontWeight: "bold" })),
    ...rows.map((row) => Object.values(columns).map((valueOf) => cellOf(valueOf(row)))),
  ]
  return { sheet, data, stickyRowsCount: 1, columns: headers.map(() => ({ width: 18 })) }
}

export function workbookOf(book: { orders: DeskRow[]; lines: ExportedLine[] }): Promise<Buffer> {
  const sheets = [sheetOf("Orders", ORDERS, book.orders), sheetOf("Lines", LINES, book.lines)]
  return writeExcelFile(sheets).toBuffer()
}
