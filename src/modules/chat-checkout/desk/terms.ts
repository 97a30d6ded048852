import type { CustomerDetails } from "#contract/checkout"
import type { LineInput } from "#contract/desk"
import { formatRupees } from "#contract/money"
import type { ChatOrder } from "#contract/order"
import { invalid, notAllowed } from "../../../refusals"
import { fingerprintOf } from "../keys"
import { customerOf, linesOf } from "../order-view"
import type { OrderRecord } from "../records"

export const STALE = "Somebody changed this order meanwhile. Look at it again, then edit it."

export interface TermLine {
  id: string
  variant_id: string | null
  title: string
  quantity: number
  unit_price: number
}

/** All that an edit can change. */
export interface Terms extends Pick<
  ChatOrder,
  "discount" | "discount_label" | "delivery_charge" | "pickup"
> {
  lines: TermLine[]
  customer: CustomerDetails
}

export function termsOf(order: OrderRecord, view: ChatOrder): Terms {
  const { discount, discount_label, delivery_charge, pickup } = view
  const lines = linesOf(order).map(({ id, variant_id, title, quantity, unit_price }) => {
    return { id, variant_id, title, quantity: Number(quantity), unit_price: Number(unit_price) }
  })
  return { lines, discount, discount_label, delivery_charge, pickup, customer: customerOf(order) }
}

export function revisionOf(order: OrderRecord, view: ChatOrder): string {
  return fingerprintOf([order.version, termsOf(order, view)])
}

/** A variant that the order has stays on its line, so that it keeps the stock that it holds. */
export function sortLines(
  lines: TermLine[],
  wanted: LineInput[] | undefined,
): { kept: TermLine[]; added: LineInput[] } {
  if (!wanted) return { kept: lines, added: [] }
  const kept: TermLine[] = []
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

export function changedDetails(before: CustomerDetails, after: CustomerDetails): string[] {
  const fields = ["name", "phone", "city", "address", "note"] as const
  return fields.filter((field) => before[field] !== after[field])
}

/** What changed, in words for the order's timeline. Empty if nothing did. */
export function describeEdit(before: Terms, after: Terms): string {
  const sum = (line: TermLine): string => `${line.quantity} × ${formatRupees(line.unit_price)}`
  const moved = (name: string, from: string, to: string): string | false =>
    from !== to && `${name}: ${from} → ${to}`
  const discount = ({ discount, discount_label: label }: Terms): string =>
    formatRupees(discount) + (discount && label ? ` (${label})` : "")
  const delivery = ({ delivery_charge, pickup }: Terms): string =>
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
    moved("Discount", discount(before), discount(after)),
    moved("Delivery", delivery(before), delivery(after)),
    details.length > 0 && `Changed the customer's ${details.join(", ")}`,
  ]
    .filter(Boolean)
    .join("\n")
}
