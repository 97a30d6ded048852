import { z } from "@medusajs/framework/zod"
import { trackingUrl } from "#contract/couriers"
import type { ImeiFate } from "#contract/desk"
import type { ChatOrder } from "#contract/order"
import { sentParcels } from "./progress"
import type { OrderRecord } from "./records"

const text = z.string().nullable().catch(null)

// Medusa's own API can put anything here.
const parcelMetadata = z.object({
  courier: text,
  /** Also on a label, which marking the parcel as shipped in the dashboard erases. */
  tracking_number: text,
})

type Carriage = Pick<ChatOrder, "courier" | "tracking_number">

/** As a fulfilment holds them. */
export function carriageFields(metadata: Carriage): {
  labels: Record<"tracking_number" | "tracking_url" | "label_url", string>[]
  metadata: Carriage
} {
  const { courier, tracking_number } = metadata
  const tracking_url = trackingUrl(courier, tracking_number) ?? ""
  return {
    labels: tracking_number ? [{ tracking_number, tracking_url, label_url: "" }] : [],
    metadata,
  }
}

export function carriageOf(order: OrderRecord): Carriage {
  const [parcel] = sentParcels(order)
  const { courier, tracking_number } = parcelMetadata.parse(parcel?.metadata ?? {})
  return { courier, tracking_number: parcel?.labels[0]?.tracking_number || tracking_number }
}

export function imeisOf(
  order: OrderRecord,
  lineId: string,
  fates: ImeiFate[] = ["out", "maybe_returned", "returned"],
): string[] {
  return order.imeis
    .filter(({ line_id, fate }) => line_id === lineId && fates.includes(fate))
    .map(({ imei }) => imei)
}
