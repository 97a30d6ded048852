import type { OrderStep } from "#contract/desk"
import { customerOf } from "../order-view"
import { carriageOf, imeisOf } from "../parcel"
import type { OrderRecord } from "../records"
import { checkImeis, type Phones } from "./imeis"
import { refuse } from "./refusal"

export function checkParcel(order: OrderRecord, lines: Phones[], step: OrderStep): void {
  checkImeis(step.imeis ?? {}, lines)
  const { phone, address } = customerOf(order)
  const lacking = [!phone && "phone number", !address && "address"].filter(Boolean)
  if ((step.courier || step.tracking_number) && lacking.length > 0) {
    refuse(`A courier needs the customer's ${lacking.join(" and ")}. Edit the order first.`)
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
  if (!same) refuse("This order was already dispatched, with other details.")
}
