import type {
  CreateOrderChangeActionDTO,
  InferTypeOf,
  OrderChangeActionDTO,
  OrderChangeDTO,
} from "@medusajs/framework/types"
import type { PaymentCollectionStatus } from "@medusajs/framework/utils"
import type { ImeiSale } from "#contract/desk"
import type { OrderAccount } from "#contract/order"
import type { LineMetadata } from "./line-facts"
import type { ChatTicket } from "./models/chat-ticket"
import type { DeskNote } from "./models/desk-note"

export type Ticket = InferTypeOf<typeof ChatTicket>

export type Note = InferTypeOf<typeof DeskNote>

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
  detail: { id: string } & Record<
    `${"fulfilled" | "shipped" | "written_off" | `return_${"requested" | "received" | "dismissed"}`}_quantity`,
    Amount
  >
}

export interface ParcelRecord {
  id: string
  created_at: Moment
  created_by: string | null
  shipped_at: Moment | null
  delivered_at: Moment | null
  canceled_at: Moment | null
  metadata: Metadata
  items: { line_item_id: string | null; inventory_item_id: string | null; quantity: number }[]
  labels: { tracking_number: string }[]
}

/** One time that an IMEI left the shop. */
export interface ImeiRecord extends Omit<ImeiSale, "at" | "back_at"> {
  id: string
  imei: string
  line_id: string
  parcel_id: string
  at: Moment
  back_at: Moment | null
  /** How many of its line's units came back unnamed, and so could be this one. */
  unnamed: number
  /** The line's quantity, and how many IMEIs it has. */
  units: number
  recorded: number
}

/** What `order_account` gives. `costs` has each line's, by its id, after its share of a discount. */
export interface AccountRecord extends OrderAccount {
  costs: Record<string, number>
}

type AddressField = "first_name" | "last_name" | "phone" | "city" | "address_1" | "address_2"

/** Medusa's order, as `ORDER_FIELDS` reads it, with its money and its IMEIs. */
export interface OrderRecord {
  id: string
  display_id: number
  version: number
  status: string
  is_draft_order: boolean
  currency_code: string
  created_at: Moment
  canceled_at: Moment | null
  metadata: Metadata
  items: LineRecord[]
  shipping_methods: { id: string; amount: Amount; shipping_option_id?: string | null }[]
  shipping_address: Record<AddressField, string | null> | null
  credit_lines: { amount: Amount; reference: string | null }[]
  transactions: { id: string; reference_id: string | null }[]
  fulfillments: ParcelRecord[]
  account: AccountRecord
  imeis: ImeiRecord[]
}

/** Medusa's type leaves out some of what its rows have. */
export type ChangeRecord = Omit<OrderChangeDTO, "actions" | "change_type"> &
  Partial<Record<"change_type" | "created_by" | "description" | "internal_note", string | null>> & {
    actions: (OrderChangeActionDTO & { amount?: Amount })[]
  }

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
