import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules, OrderWorkflowEvents } from "@medusajs/framework/utils"
import type { ParcelInput } from "#contract/desk"
import type { ParcelState } from "#contract/order"
import type { OrderRecord, ParcelRecord } from "../../domain/orders/records"
import { liveParcels, sentParcels, statusOf, unitsReturned } from "../../domain/orders/status"
import { requireStatus } from "../../domain/orders/steps"
import { parcelStateOf, trackingFields, trackingOf } from "../../domain/shipping/tracking"
import { checkImeis, isOut } from "../../domain/stock/imeis"
import { notAllowed } from "../../errors"
import { requireUnusedNumber } from "../../queries/shipping/parcels"
import { addToHistory, emitEvent } from "../orders/change-order"
import { forgetImeis, recordImeis, recostSale } from "../stock/imeis"

function describe(name: string, from: string | null, to: string | null): string[] {
  return from === to ? [] : [`${name}: ${from || "none"} → ${to || "none"}`]
}

export async function correctParcel(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  request: ParcelInput,
): Promise<void> {
  const [parcel] = sentParcels(order)
  if (!parcel) notAllowed("This order has no parcel. Dispatch it first.")
  const changes = [
    ...(await correctTracking(container, order, parcel, request)),
    ...(await correctCourse(container, order, request)),
    ...(await correctImeis(container, order, by, parcel, request.imeis ?? {})),
  ]
  if (changes.length === 0) return
  await addToHistory(container, order, by, "corrected", [...changes, request.reason])
  await emitEvent(container, OrderWorkflowEvents.UPDATED, { id: order.id })
}

async function correctTracking(
  container: MedusaContainer,
  order: OrderRecord,
  parcel: ParcelRecord,
  request: ParcelInput,
): Promise<string[]> {
  const before = trackingOf(order)
  const { courier = before.courier, tracking_number = before.tracking_number } = request
  const changes = [
    ...describe("Courier", before.courier, courier),
    ...describe("Tracking number", before.tracking_number, tracking_number),
  ]
  if (tracking_number !== before.tracking_number)
    await requireUnusedNumber(container, tracking_number, order.id)
  if (changes.length > 0) {
    const { labels, metadata } = trackingFields({ courier, tracking_number })
    await container
      .resolve(Modules.FULFILLMENT)
      .updateFulfillment(parcel.id, { labels, metadata: { ...parcel.metadata, ...metadata } })
  }
  return changes
}

async function correctCourse(
  container: MedusaContainer,
  order: OrderRecord,
  { returning }: ParcelInput,
): Promise<string[]> {
  if (returning === undefined || returning === (parcelStateOf(order) === "returning")) return []
  requireStatus(statusOf(order), ["dispatched"])
  await markParcel(container, order, returning ? "returning" : null)
  return [returning ? "The parcel is on its way back" : "The parcel is not coming back after all"]
}

export async function markParcel(
  container: MedusaContainer,
  order: OrderRecord,
  parcel_state: ParcelState | null,
): Promise<void> {
  const parcels = container.resolve(Modules.FULFILLMENT)
  for (const { id } of liveParcels(order)) {
    const { metadata } = await parcels.retrieveFulfillment(id)
    await parcels.updateFulfillment(id, { metadata: { ...metadata, parcel_state } })
  }
}

async function correctImeis(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  first: ParcelRecord,
  wanted: Record<string, string[]>,
): Promise<string[]> {
  const lines = order.items.map((line) => {
    const had = order.imeis.filter((record) => record.line_id === line.id && isOut(record))
    const before = had.map(({ imei }) => imei)
    const quantity = Number(line.detail.fulfilled_quantity) - unitsReturned(line)
    return { ...line, quantity, had, before, after: wanted[line.id] ?? before }
  })
  const changes = lines.flatMap(({ title, before, after }) =>
    describe(`IMEI of ${title}`, before.toSorted().join(", "), after.toSorted().join(", ")),
  )
  if (changes.length > 0 && statusOf(order) === "cancelled") {
    notAllowed("This order was cancelled, so no phone is out on it.")
  }
  checkImeis(wanted, lines)
  await forgetImeis(
    container,
    lines.flatMap(({ had, after }) => had.filter(({ imei }) => !after.includes(imei))),
  )
  const added = lines.map(
    ({ id, before, after }) => [id, after.filter((imei) => !before.includes(imei))] as const,
  )
  const parcelOf = (lineId: string): string =>
    sentParcels(order).find(({ items }) => items.some((item) => item.line_item_id === lineId))
      ?.id ?? first.id
  await recordImeis(container, order, by, Object.fromEntries(added), parcelOf)
  if (changes.length > 0) await recostSale(container, order.id)
  return changes
}
