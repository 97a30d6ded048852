import type {
  CreateOrderChangeActionDTO,
  InferTypeOf,
  OrderChangeDTO,
} from "@medusajs/framework/types"
import type { PaymentCollectionStatus } from "@medusajs/framework/utils"
import type { LineMetadata } from "./line-facts"
import type { ChatTicket } from "./models/chat-ticket"

export type Ticket = InferTypeOf<typeof ChatTicket>

/** Medusa's amounts are objects that convert to numbers. */
export type Amount = { valueOf(): number }

export type Moment = Date | string

export type Metadata = Record<string, unknown> | null

export interface LineRecord {
  id: string
  variant_id: string | null
  title: string
  variant_title: string | null
  product_handle: string | null
  thumbnail: string | null
  quantity: Amount
  unit_price: Amount
  requires_shipping: boolean
  line_item_metadata: Partial<LineMetadata> | null
  adjustments: { amount: Amount; description: string | null; code: string | null }[]
  detail: Record<
    `${"fulfilled" | "shipped" | `return_${"requested" | "received" | "dismissed"}`}_quantity`,
    Amount
  >
  return_received_total: Amount
  return_dismissed_total: Amount
}

export interface ParcelRecord {
  id: string
  location_id: string
  created_at: Moment
  created_by: string | null
  shipped_at: Moment | null
  delivered_at: Moment | null
  canceled_at: Moment | null
  metadata: Metadata
  items: { inventory_item_id: string | null; quantity: number }[]
  labels: { tracking_number: string }[]
}

type AddressField = "first_name" | "last_name" | "phone" | "city" | "address_1" | "address_2"

/** Medusa's order, as `ORDER_FIELDS` reads it. */
export interface OrderRecord {
  id: string
  display_id: number
  version: number
  status: string
  is_draft_order: boolean
  currency_code: string
  created_at: Moment
  canceled_at: Moment | null
  total: Amount
  metadata: Metadata
  items: LineRecord[]
  shipping_methods: { id: string; amount: Amount; shipping_option_id?: string | null }[]
  shipping_address: Record<AddressField, string | null> | null
  credit_lines: { amount: Amount }[]
  transactions: { amount: Amount }[]
  fulfillments: ParcelRecord[]
}

/** Medusa's type leaves out some of what its rows have. */
export type ChangeRecord = OrderChangeDTO &
  Partial<Record<"created_by" | "description" | "internal_note", string | null>>

export type Action = Pick<
  CreateOrderChangeActionDTO,
  "action" | "details" | "amount" | "reference" | "reference_id"
>

/** A capture or a refund. */
export interface MovementRecord {
  id: string
  amount: Amount
  created_at: Moment
  created_by: string | null
  metadata: Metadata
}

export interface CollectionRecord {
  id: string
  status: PaymentCollectionStatus
  metadata: Metadata
  payments: { id: string; captures: MovementRecord[]; refunds: MovementRecord[] }[]
}

export function sumOf<Row>(rows: Row[], amountOf: (row: Row) => Amount): number {
  return rows.reduce((sum, row) => sum + Number(amountOf(row)), 0)
}

export function timeOf(moment: Moment): string {
  return new Date(moment).toISOString()
}
