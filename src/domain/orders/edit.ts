import type { UpdateOrderDTO } from "@medusajs/framework/types"
import type { CustomerDetails } from "#contract/checkout"
import type { LineInput } from "#contract/desk"
import { formatRupees } from "#contract/money"
import type { ChatOrder } from "#contract/order"
import { invalid, notAllowed } from "../../errors"
import { addressFor } from "./draft"
import { fingerprintOf } from "./keys"
import { discountLabelOf, type OrderPromotion } from "./promotions"
import type { Action, OrderRecord } from "./records"
import { customerOf, linesOf } from "./view"

export const STALE = "Somebody changed this order meanwhile. Look at it again, then edit it."

export interface EditableLine {
  id: string
  variant_id: string | null
  title: string
  quantity: number
  unit_price: number
}

/** All that an edit can change. */
export interface EditableOrder extends Pick<
  ChatOrder,
  "discount" | "discount_label" | "delivery_charge" | "pickup"
> {
  lines: EditableLine[]
  customer: CustomerDetails
  /** The codes of its promotions. `discount_label` is that of the rest of the discount. */
  codes: string[]
}

export function editableOrderOf(
  order: OrderRecord,
  view: ChatOrder,
  promotions: OrderPromotion[] = [],
): EditableOrder {
  const { discount, delivery_charge, pickup } = view
  const [discount_label, codes] = [
    discountLabelOf(order, promotions),
    promotions.map(({ code }) => code),
  ]
  const lines = linesOf(order).map(({ id, variant_id, title, quantity, unit_price }) => {
    return { id, variant_id, title, quantity: Number(quantity), unit_price: Number(unit_price) }
  })
  return {
    lines,
    discount,
    discount_label,
    delivery_charge,
    pickup,
    codes,
    customer: customerOf(order),
  }
}

export function revisionOf(order: OrderRecord, view: ChatOrder): string {
  return fingerprintOf([order.version, editableOrderOf(order, view)])
}

/** A variant that the order has stays on its line, so that it keeps the stock that it holds. */
export function splitLines(
  lines: EditableLine[],
  wanted: LineInput[] | undefined,
): { kept: EditableLine[]; added: LineInput[] } {
  if (!wanted) return { kept: lines, added: [] }
  const kept: EditableLine[] = []
  const added: LineInput[] = []
  for (const input of wanted) {
    const line = lines.find(({ id, variant_id }) =>
      input.id ? id === input.id : variant_id === input.variant_id,
    )
    if (!line && input.id) notAllowed("One of the lines is not in this order. Look at it again.")
    const twice = line
      ? kept.some(({ id }) => id === line.id)
      : added.some(({ variant_id }) => variant_id === input.variant_id)
    if (twice) invalid("One item is on two lines. Keep one of them, and raise its quantity.")
    if (line) {
      kept.push({
        ...line,
        quantity: input.quantity,
        unit_price: input.unit_price ?? line.unit_price,
      })
    } else added.push(input)
  }
  return { kept, added }
}

function changedDetails(before: CustomerDetails, after: CustomerDetails): string[] {
  const fields = ["name", "phone", "city", "address", "note"] as const
  return fields.filter((field) => before[field] !== after[field])
}

/** What changed, in words for the order's timeline. Empty if nothing did. */
export function describeEdit(before: EditableOrder, after: EditableOrder): string {
  const sum = (line: EditableLine): string => `${line.quantity} × ${formatRupees(line.unit_price)}`
  const moved = (name: string, from: string, to: string): string | false =>
    from !== to && `${name}: ${from} → ${to}`
  const discount = ({ discount, discount_label: label }: EditableOrder): string =>
    formatRupees(discount) + (discount && label ? ` (${label})` : "")
  const delivery = ({ delivery_charge, pickup }: EditableOrder): string =>
    formatRupees(delivery_charge) + (pickup ? " (pickup)" : "")
  const details = changedDetails(before.customer, after.customer)
  return [
    ...before.lines.map(
      ({ id, title }) => !after.lines.some((l) => l.id === id) && `Removed ${title}`,
    ),
    ...after.lines.map((line) => {
      const old = before.lines.find(({ id }) => id === line.id)
      return old ? moved(line.title, sum(old), sum(line)) : `Added ${line.title}: ${sum(line)}`
    }),
    moved("Promotions", before.codes.join(", ") || "none", after.codes.join(", ") || "none"),
    moved("Discount", discount(before), discount(after)),
    moved("Delivery", delivery(before), delivery(after)),
    details.length > 0 && `Changed the customer's ${details.join(", ")}`,
  ]
    .filter(Boolean)
    .join("\n")
}

/** A line that is removed is in `after` with a quantity of 0. */
export function lineActions(before: EditableLine[], after: EditableLine[]): Action[] {
  return after.flatMap(({ id, quantity, unit_price }): Action[] => {
    const old = before.find((line) => line.id === id)
    if (old?.quantity === quantity && old.unit_price === unit_price) return []
    const details = { reference_id: id, quantity, unit_price }
    return [{ action: old ? "ITEM_UPDATE" : "ITEM_ADD", details }]
  })
}

/** An address that didn't change is left alone, since one from a cart has more fields than ours. */
export function detailsUpdate(order: OrderRecord, customer: CustomerDetails): UpdateOrderDTO {
  const moved = changedDetails(customerOf(order), customer).some((field) => field !== "note")
  return {
    metadata: { ...order.metadata, note: customer.note ?? "" },
    ...(moved && { shipping_address: addressFor(customer) }),
  }
}
