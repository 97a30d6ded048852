import type { CreateOrderDTO, CreateOrderLineItemDTO } from "@medusajs/framework/types"
import type { CartItem, CheckoutRequest, CustomerDetails, PricedLine } from "#contract/checkout"
import type { LineInput } from "#contract/desk"
import { CURRENCY_CODE } from "#contract/money"
import { metadataOf } from "./records"

export type DraftOrder = Omit<CreateOrderDTO, "items"> & {
  is_draft_order: true
  items: DraftOrderLine[]
}

/** A draft holds no stock, so an abandoned chat can't make a phone look sold out. */
export function draftOrderFor(
  market: { regionId?: string; channelId: string },
  { customer = {}, pickup }: Pick<CheckoutRequest, "customer" | "pickup">,
  items: DraftOrderLine[],
  deliveryCharge: number,
): DraftOrder {
  const { note, ...contact } = customer
  return {
    status: "draft",
    is_draft_order: true,
    currency_code: CURRENCY_CODE,
    region_id: market.regionId,
    sales_channel_id: market.channelId,
    items,
    shipping_methods: [deliveryFor(pickup ?? false, deliveryCharge)],
    shipping_address: Object.values(contact).some(Boolean) ? addressFor(contact) : undefined,
    metadata: note ? { note } : undefined,
  }
}

export function deliveryFor(
  pickup: boolean,
  amount: number,
): { name: string; amount: number; is_tax_inclusive: true } {
  return { name: pickup ? "Pickup" : "Delivery", amount, is_tax_inclusive: true }
}

export function addressFor(customer: CustomerDetails): Record<string, string | undefined> {
  const { name, phone, city, address } = customer
  return { first_name: name, phone, city, address_1: address, country_code: "pk" }
}

export type DraftOrderLine = CreateOrderLineItemDTO & CartItem & { unit_price: number }

/** Each wanted line that is among the goods, with its position counted from `first`. */
export function itemsFor(wanted: LineInput[], goods: PricedLine[], first = 0): DraftOrderLine[] {
  return wanted.flatMap(({ variant_id, quantity, unit_price }, place) =>
    goods
      .filter((good) => good.variant_id === variant_id)
      .map((good) => ({
        variant_id: good.variant_id,
        title: good.title,
        thumbnail: good.image ?? undefined,
        quantity,
        // The price just quoted, so that one changed a moment later can't slip into the order.
        unit_price: unit_price ?? good.unit_price,
        is_custom_price: true,
        is_tax_inclusive: true,
        // Otherwise dispatching needs a shipping option, and fails without a shipping profile.
        requires_shipping: false,
        metadata: metadataOf(good, first + place),
      })),
  )
}
