import type { NewBookEntry } from "#contract/cash"
import type { Purchase, PurchaseLine, PurchaseLineInput, PurchaseReturn } from "#contract/purchases"
import { DAY_MS, shopDay, startOfDay } from "#contract/time"
import { invalidField, notAllowed } from "../../errors"
import { sumOf } from "../orders/records"

export interface PurchaseRecord extends Pick<
  Purchase,
  "id" | "number" | "seller" | "reference" | "by"
> {
  supplier_id: string | null
  order_id: string | null
  at: Date
}

export interface PurchaseLineRecord extends PurchaseLine {
  inventory_item_id: string
}

export interface BookEntryRecord extends Pick<NewBookEntry, "kind" | "amount" | "method" | "note"> {
  id: string
  supplier_id?: string | null
  purchase_id?: string
  by: string
  at?: Date
}

export function billOf(lines: Pick<PurchaseLineInput, "quantity" | "unit_cost">[]): number {
  return sumOf(lines, ({ quantity, unit_cost }) => quantity * (unit_cost ?? 0))
}

/** Money that is dated earlier moved at that day's noon, and so before the day was closed. */
export function momentOf(day: string | undefined): Date | undefined {
  return day && day !== shopDay(Date.now())
    ? new Date(startOfDay(day).getTime() + DAY_MS / 2)
    : undefined
}

/** The IMEIs that stay on a line when these units go back. */
export function imeisAfterReturn(
  { title, quantity, returned, imeis }: PurchaseLineRecord,
  request: PurchaseReturn,
): string[] {
  const staying = quantity - returned - request.quantity
  if (staying < 0) notAllowed(`Only ${quantity - returned} of ${title} can still go back.`)
  const stranger = request.imeis?.find((imei) => !imeis.includes(imei))
  if (stranger) invalidField(["imeis"], `IMEI ${stranger} is not on this line.`)

  const rest = staying === 0 ? [] : imeis.filter((imei) => !request.imeis?.includes(imei))
  const perUnit = Math.ceil(imeis.length / (quantity - returned))
  if (rest.length > staying * perUnit)
    invalidField(["imeis"], "Say which phones go back, by their IMEIs.")
  return rest
}
