import { z } from "@medusajs/framework/zod"
import type { ChatOrder } from "#contract/order"
import { liveParcels, sentParcels } from "./progress"
import type { OrderRecord } from "./records"

const text = z.string().nullable().catch(null)

// Medusa's own API can put anything here.
const parcelMetadata = z.object({
  courier: text,
  /** Also on a label, which marking the parcel as shipped in the dashboard erases. */
  tracking_number: text,
  imeis: z.record(z.string(), z.array(z.string())).catch({}),
})

export type ParcelMetadata = z.infer<typeof parcelMetadata>

export function carriageOf(order: OrderRecord): Pick<ChatOrder, "courier" | "tracking_number"> {
  const [parcel] = sentParcels(order)
  const { courier, tracking_number } = parcelMetadata.parse(parcel?.metadata ?? {})
  return { courier, tracking_number: parcel?.labels[0]?.tracking_number || tracking_number }
}

export function imeisOf(order: OrderRecord, lineId: string): string[] {
  return liveParcels(order).flatMap(
    ({ metadata }) => parcelMetadata.parse(metadata ?? {}).imeis[lineId] ?? [],
  )
}
