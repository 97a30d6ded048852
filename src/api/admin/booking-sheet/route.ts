import writeExcelFile from "write-excel-file/node"
import type { DeskRow } from "#contract/desk"
import { normalizePhone } from "#contract/phone"
import { toCollect } from "#contract/plans"
import { describeVariant } from "#contract/product"
import { oneLine } from "#contract/text"
import { sumOf } from "../../../domain/orders/records"
import { readBookings } from "../../../queries/shipping/parcels"
import { withConflicts } from "../../errors"
import { sheetOf, type Columns } from "../../worksheet"

/** PostEx's, in its order. Other couriers' portals ask which column is which. */
const COLUMNS: Columns<DeskRow> = {
  "Order Reference Number": (order) => String(order.number),
  "Order Amount": toCollect,
  "Order Detail": ({ lines }) =>
    lines.map((line) => `${line.quantity} x ${describeVariant(line, line)}`).join(", "),
  "Customer Name": ({ customer }) => customer.name,
  "Customer Phone": ({ customer: { phone = "" } }) =>
    (normalizePhone(phone) ?? phone).replace(/^\+92/, "0"),
  "Order Address": ({ customer }) => oneLine(customer.address ?? ""),
  City: ({ customer }) => customer.city,
  Items: ({ lines }) => sumOf(lines, (line) => line.quantity),
  "Airway Bill Copies": () => 1,
  Notes: ({ customer }) => oneLine(customer.note ?? ""),
  "Address Code": () => null,
  "Return Address Code": () => null,
  "Order Type (Normal/Reversed/Replacement/Overland)": () => "Normal",
  "Booking Weight": () => null,
}

export const GET = withConflicts(async ({ scope, validatedQuery }, res) => {
  const orders = await readBookings(scope, validatedQuery.number as number[])
  res
    .attachment("booking.xlsx")
    .send(await writeExcelFile([sheetOf("Booking", COLUMNS, orders)]).toBuffer())
})
