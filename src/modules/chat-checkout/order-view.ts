import type { CustomerDetails } from "#contract/checkout"
import type { ChatOrder, SoldLine } from "#contract/order"
import type { LineMetadata } from "./draft"
import { historyOf, statusOf, type OrderProgress } from "./progress"

/** Medusa's amounts are objects that convert to numbers. */
type Amount = { valueOf(): number }

interface LineRecord {
  title: string
  variant_title: string | null
  product_handle: string | null
  thumbnail: string | null
  quantity: Amount
  unit_price: Amount
  /** Empty on a line that staff added in the dashboard. */
  metadata: Partial<LineMetadata> | null
}

export interface OrderRecord extends OrderProgress {
  display_id: number
  total: Amount
  metadata: { note?: string } | null
  items: LineRecord[]
  shipping_methods: { amount: Amount }[]
  shipping_address: Record<"first_name" | "phone" | "city" | "address_1", string | null> | null
}

export function viewOf(
  order: OrderRecord,
  ticket?: { pickup: boolean; confirmed_at: Date | null },
): ChatOrder {
  const position = ({ metadata }: LineRecord): number => metadata?.position ?? order.items.length
  const items = order.items
    .toSorted((a, b) => position(a) - position(b))
    .map(lineOf)
    .filter(({ quantity }) => quantity > 0)
  const subtotal = items.reduce((sum, line) => sum + line.total, 0)
  const delivery = order.shipping_methods.reduce((sum, { amount }) => sum + Number(amount), 0)
  const total = Math.round(Number(order.total))
  return {
    number: order.display_id,
    status: statusOf(order),
    history: historyOf(order, ticket?.confirmed_at ?? null),
    items,
    subtotal,
    discount: Math.max(subtotal + delivery - total, 0),
    delivery_charge: delivery,
    total,
    pickup: ticket?.pickup ?? false,
    discount_label: null,
    returns: 0,
    paid: 0,
    balance: total,
    courier: null,
    tracking_number: null,
    payment_instructions: null,
  }
}

export function customerOf({ shipping_address: to, metadata }: OrderRecord): CustomerDetails {
  return {
    name: to?.first_name ?? undefined,
    phone: to?.phone ?? undefined,
    city: to?.city ?? undefined,
    address: to?.address_1 ?? undefined,
    note: metadata?.note,
  }
}

function lineOf({ metadata, ...line }: LineRecord): SoldLine {
  const quantity = Number(line.quantity)
  const unit_price = Number(line.unit_price)
  const { configuration = line.variant_title, color = null } = metadata ?? {}
  return {
    title: line.title,
    handle: line.product_handle,
    image: line.thumbnail,
    configuration,
    color,
    pta_status: metadata?.pta_status ?? null,
    condition: metadata?.condition ?? null,
    warranty: metadata?.warranty ?? null,
    quantity,
    unit_price,
    total: quantity * unit_price,
    imeis: [],
    returned: 0,
  }
}
