import type { CustomerDetails } from "#contract/checkout"
import type { DeskLine, DeskOrder, LineInput, OrderPricing } from "#contract/desk"
import { MAX_LINE_QUANTITY } from "#contract/limits"
import { describeChoice } from "#contract/product"
import { NO_PROMOTIONS } from "#contract/promotions"
import { trimDetails } from "~/entities/order/customer-details"
import { rupeesIn } from "~/staff/amounts"

export interface TypedLine extends Pick<
  DeskLine,
  "variant_id" | "title" | "image" | "quantity" | "is_phone"
> {
  /** Only a line that the order already has. */
  id?: string
  choice: string
  unit_price: string
}

/** An order's pricing as they stand in the form. */
export interface TypedPricing {
  customer: CustomerDetails
  items: TypedLine[]
  discount: string
  discount_label: string
  delivery_charge: string
  pickup: boolean
  code: string
  promotions: boolean
}

export function blankPricing(deliveryCharge: number): TypedPricing {
  const delivery_charge = String(deliveryCharge)
  return {
    customer: {},
    items: [],
    discount: "",
    discount_label: "",
    delivery_charge,
    pickup: false,
    code: "",
    promotions: true,
  }
}

/** An order for pickup gets the shop's delivery charge, in case it is to be delivered after all. */
export function typedPricingOf(order: DeskOrder, deliveryCharge: number): TypedPricing {
  const { promotion } = order
  const byHand = order.discount - (promotion?.discount ?? 0)
  return {
    customer: order.customer,
    items: order.items.map((line) => {
      const { id, variant_id, title, image, quantity, is_phone } = line
      const typed = { choice: describeChoice(line), unit_price: String(line.unit_price) }
      return { id, variant_id, title, image, quantity, is_phone, ...typed }
    }),
    discount: byHand > 0 ? String(byHand) : "",
    discount_label: (promotion ? promotion.other_label : order.discount_label) ?? "",
    delivery_charge: String(order.pickup ? deliveryCharge : order.delivery_charge),
    pickup: order.pickup,
    code: promotion?.code ?? "",
    promotions: true,
  }
}

export function readPricing(typed: TypedPricing): Required<OrderPricing> {
  const discount = rupeesIn(typed.discount)
  return {
    items: typed.items.map(readLine),
    discount,
    discount_label: (discount > 0 && typed.discount_label.trim()) || null,
    delivery_charge: typed.pickup ? 0 : rupeesIn(typed.delivery_charge),
    pickup: typed.pickup,
    code: (typed.promotions && typed.code.trim()) || null,
    promotions: typed.promotions,
    customer: trimDetails(typed.customer, false),
  }
}

function readLine({ id, variant_id, quantity, unit_price }: TypedLine): LineInput {
  const identity = id ? { id } : { variant_id: variant_id ?? undefined }
  return { ...identity, quantity, unit_price: rupeesIn(unit_price) }
}

export function changedPricing(before: TypedPricing, after: TypedPricing): OrderPricing {
  const was = new Map(Object.entries(readPricing(before)))
  const changed = Object.entries(readPricing(after)).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(was.get(name)),
  )
  return Object.fromEntries(changed)
}

export function subtotalOf({ items }: TypedPricing): number {
  return items.reduce((sum, line) => sum + line.quantity * rupeesIn(line.unit_price), 0)
}

export function totalOf(typed: TypedPricing, offered = NO_PROMOTIONS): number {
  const { discount, delivery_charge } = readPricing(typed)
  const off = typed.promotions ? offered : NO_PROMOTIONS
  return (
    Math.max(0, subtotalOf(typed) - discount - off.discount) +
    Math.max(0, delivery_charge - off.delivery_discount)
  )
}

/** A variant that is there already is counted once more, at the price agreed for it. */
export function withLine(lines: TypedLine[], added: TypedLine): TypedLine[] {
  const same = lines.find((line) => line.variant_id === added.variant_id)
  if (!same) return [...lines, added]
  const quantity = Math.min(same.quantity + 1, MAX_LINE_QUANTITY)
  return lines.map((line) => (line === same ? { ...line, quantity } : line))
}
