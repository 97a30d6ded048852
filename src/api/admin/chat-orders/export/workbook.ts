import writeExcelFile from "write-excel-file/node"
import type { DeskRow } from "#contract/desk"
import type { ExportedLine } from "../../../../queries/desk/export"
import { sheetOf, type Columns } from "../../../worksheet"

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
  Color: ({ facts }) => facts?.color,
  Warranty: ({ facts }) => facts?.warranty,
  Quantity: (line) => line.quantity,
  Price: (line) => line.unit_price,
  Returned: (line) => line.returned,
  IMEIs: (line) => line.imeis?.join(", "),
  Courier: (line) => line.courier,
  "Tracking number": (line) => line.tracking_number,
}

export function workbookOf(book: { orders: DeskRow[]; lines: ExportedLine[] }): Promise<Buffer> {
  const sheets = [sheetOf("Orders", ORDERS, book.orders), sheetOf("Lines", LINES, book.lines)]
  return writeExcelFile(sheets).toBuffer()
}
