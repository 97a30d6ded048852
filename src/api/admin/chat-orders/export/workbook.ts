import writeExcelFile from "write-excel-file/node"
import { PAYMENT_METHOD_LABELS } from "#contract/desk"
import type {
  Export,
  ExportedOrder,
  ExportedLine,
  ExportedPayment,
} from "../../../../queries/desk/export"
import { sheetOf, type Columns } from "../../../worksheet"

const ORDERS: Columns<ExportedOrder> = {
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
  Subtotal: ({ account }) => account.subtotal,
  Discount: ({ account }) => account.discount,
  Returns: ({ account }) => account.returns,
  Delivery: ({ account }) => account.delivery_charge,
  Fees: ({ account }) => account.fees,
  Total: ({ account }) => account.total,
  "Written off": ({ account }) => account.written_off,
  Paid: ({ account }) => account.paid,
  Balance: ({ account }) => account.balance,
}

const LINES: Columns<ExportedLine> = {
  Order: (line) => line.number,
  Item: (line) => line.title,
  Configuration: ({ facts }) => facts?.configuration,
  Color: ({ facts }) => facts?.color,
  Warranty: ({ facts }) => facts?.warranty,
  Quantity: (line) => line.quantity,
  Price: (line) => line.unit_price,
  Amount: (line) => line.quantity * line.unit_price,
  Returned: (line) => line.returned,
  IMEIs: (line) => line.imeis.join(", "),
  Courier: (line) => line.courier,
  "Tracking number": (line) => line.tracking_number,
}

const PAYMENTS: Columns<ExportedPayment> = {
  Order: (payment) => payment.number,
  Day: (payment) => new Date(payment.at),
  Amount: (payment) => payment.amount,
  Method: (payment) => PAYMENT_METHOD_LABELS[payment.method],
  Reference: (payment) => payment.reference,
  "Recorded by": (payment) => payment.by,
}

export function workbookOf({ orders, lines, payments }: Export): Promise<Buffer> {
  return writeExcelFile([
    sheetOf("Orders", ORDERS, orders),
    sheetOf("Lines", LINES, lines),
    sheetOf("Payments", PAYMENTS, payments),
  ]).toBuffer()
}
