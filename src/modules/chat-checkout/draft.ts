import type { CreateOrderDTO } from "@medusajs/framework/types"
import type { CheckoutRequest, PricedLine, Quote } from "#contract/checkout"
import { CURRENCY_CODE } from "#contract/money"
import type { OrderLine } from "#contract/order"
import { canBeBought } from "./quote"

/** Kept on the order's line, so that the line reads the same after its product has changed. */
export type LineMetadata = Pick<
  OrderLine,
  "configuration" | "color" | "pta_status" | "condition" | "warranty"
> & { position: number }

/** A draft holds no stock, so an abandoned chat can't make a phone look sold out. */
export function draftFor(
  request: CheckoutRequest,
  quote: Quote,
): CreateOrderDTO & { is_draft_order: true } {
  const { name, phone, city, address, note } = request.customer ?? {}
  const contact = { first_name: name, phone, city, address_1: address }
  const hasContact = Object.values(contact).some(Boolean)
  return {
    status: "draft",
    is_draft_order: true,
    currency_code: CURRENCY_CODE,
    items: quote.items.filter(canBeBought).map(itemFor),
    shipping_methods: [
      {
        name: request.pickup ? "Pickup" : "Delivery",
        amount: quote.delivery_charge,
        is_tax_inclusive: true,
      },
    ],
    shipping_address: hasContact ? { ...contact, country_code: "pk" } : undefined,
    metadata: note ? { note } : undefined,
  }
}

function itemFor(line: PricedLine, position: number): NonNullable<CreateOrderDTO["items"]>[number] {
  const { configuration, color, pta_status, condition, warranty } = line
  const metadata: LineMetadata = { configuration, color, pta_status, condition, warranty, position }
  return {
    variant_id: line.variant_id,
    title: line.title,
    thumbnail: line.image ?? undefined,
    quantity: line.quantity,
    // The price just quoted, so that one changed a moment later can't slip into the order.
    unit_price: line.unit_price,
    is_tax_inclusive: true,
    // Otherwise dispatching needs a shipping option, and fails without a shipping profile.
    requires_shipping: false,
    metadata,
  }
}
