import type { OrderStep } from "#contract/desk"
import { notAllowed } from "../../../refusals"
import { customerOf, linesOf } from "../order-view"
import { carriageOf, imeisOf } from "../parcel"
import { unsent } from "../progress"
import type { OrderRecord } from "../records"

export interface StockLine {
  id: string
  variant_id?: string | null
  title: string
  quantity: number
}

export function unsentLines(order: OrderRecord): StockLine[] {
  return linesOf(order)
    .map((line) => ({
      id: line.id,
      variant_id: line.variant_id,
      title: line.title,
      quantity: unsent(line),
    }))
    .filter(({ quantity }) => quantity > 0)
}

export function requireAllSent(order: OrderRecord): void {
  const [line] = unsentLines(order)
  if (line) notAllowed(`${line.title} has not been sent yet. Fulfil it in the dashboard first.`)
}

export function requireAddress(order: OrderRecord): void {
  const { phone, address } = customerOf(order)
  const lacking = [!phone && "phone number", !address && "address"].filter(Boolean)
  if (lacking.length > 0) {
    notAllowed(`A courier needs the customer's ${lacking.join(" and ")}. Edit the order first.`)
  }
}

/** A second dispatch is let through only if it says nothing that the first one didn't. */
export function requireSameParcel(order: OrderRecord, step: OrderStep): void {
  const sent = carriageOf(order)
  const { courier = sent.courier, tracking_number = sent.tracking_number, imeis = {} } = step
  const same =
    courier === sent.courier &&
    tracking_number === sent.tracking_number &&
    Object.entries(imeis).every(([id, numbers]) =>
      numbers.every((imei) => imeisOf(order, id).includes(imei)),
    )
  if (!same) notAllowed("This order was already dispatched, with other details.")
}
