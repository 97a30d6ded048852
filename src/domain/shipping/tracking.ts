import { z } from "@medusajs/framework/zod"
import { trackingUrl } from "#contract/couriers"
import type { ChatOrder } from "#contract/order"
import type { OrderRecord } from "../orders/records"
import { sentParcels } from "../orders/status"

const text = z.string().nullable().catch(null)

// Medusa's own API can put anything here.
const parcelMetadata = z.object({
  courier: text,
  /** Also on a label, which marking the parcel as shipped in the dashboard erases. */
  tracking_number: text,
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
