import { z } from "@medusajs/framework/zod"
import { trackingUrl } from "#contract/couriers"
import type { ChatOrder, ParcelState } from "#contract/order"
import type { OrderRecord } from "../orders/records"
import { sentParcels, statusOf } from "../orders/status"

const text = z.string().nullable().catch(null)

// Medusa's own API can put anything here.
const parcelMetadata = z.object({
  courier: text,
  /** Also on a label, which marking the parcel as shipped in the dashboard erases. */
  tracking_number: text,
  parcel_state: z.enum(["returning", "lost"]).nullable().catch(null),
})

type Tracking = Pick<ChatOrder, "courier" | "tracking_number">

/** As a fulfilment holds them. */
export function trackingFields(metadata: Tracking): {
  labels: Record<"tracking_number" | "tracking_url" | "label_url", string>[]
  metadata: Tracking
} {
  const { courier, tracking_number } = metadata
  const tracking_url = trackingUrl(courier, tracking_number) ?? ""
  return {
    labels: tracking_number ? [{ tracking_number, tracking_url, label_url: "" }] : [],
    metadata,
  }
}

export function trackingOf(order: OrderRecord): Tracking {
  const [parcel] = sentParcels(order)
  const { courier, tracking_number } = parcelMetadata.parse(parcel?.metadata ?? {})
  return { courier, tracking_number: parcel?.labels[0]?.tracking_number || tracking_number }
}

/** A mark holds only in the state that it was made for. */
export function parcelStateOf(order: OrderRecord): ParcelState | null {
  const { parcel_state } = parcelMetadata.parse(sentParcels(order)[0]?.metadata ?? {})
  return statusOf(order) === (parcel_state === "lost" ? "cancelled" : "dispatched")
    ? parcel_state
    : null
}

/** What two spellings of one tracking number share. `index_order` says the same in SQL. */
export function trackingKey(number: string): string {
  return number.replace(/[ '.-]/g, "").replace(/[a-z]/g, (letter) => letter.toUpperCase())
}
