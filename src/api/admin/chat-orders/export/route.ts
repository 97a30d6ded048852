import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import writeExcelFile from "write-excel-file/node"
import { PAYMENT_METHOD_LABELS, type DeskQuery } from "#contract/desk"
import {
  readExport,
  type Export,
  type ExportedLine,
  type ExportedOrder,
  type ExportedPayment,
} from "../../../../queries/orders/export"
import { sheetOf, type Columns } from "../../../worksheet"

export async function GET(
  req: MedusaRequest<never, DeskQuery>,
  res: MedusaResponse,
): Promise<void> {
  const workbook = await workbookOf(await readExport(req.scope, req.validatedQuery))
  res.attachment("orders.xlsx").send(workbook)
}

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
  Subtotal: ({ money }) => money.subtotal,
  Discount: ({ money }) => money.discount,
  Returns: ({ money }) => money.returns,
  Delivery: ({ money }) => money.delivery_charge,
  Fees: ({ money }) => money.fees,
  Total: ({ money }) => money.total,
  "Written off": ({ money }) => money.written_off,
  Paid: ({ money }) => money.paid,
  Balance: ({ money }) => money.balance,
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

function workbookOf({ orders, lines, payments }: Export): Promise<Buffer> {
  return writeExcelFile([
    sheetOf("Orders", ORDERS, orders),
    sheetOf("Lines", LINES, lines),
    sheetOf("Payments", PAYMENTS, payments),
  ]).toBuffer()
}
