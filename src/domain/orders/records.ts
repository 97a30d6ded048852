import type {
  CreateOrderChangeActionDTO,
  OrderChangeActionDTO,
  OrderChangeDTO,
} from "@medusajs/framework/types"
import type { PaymentCollectionStatus } from "@medusajs/framework/utils"
import type { ImeiSale, OrderSource } from "#contract/desk"
import type { Locale } from "#contract/language"
import type { OrderLine, OrderMoney } from "#contract/order"
import type { VariantFacts } from "#contract/product"

/** What the shop stores beside Medusa's order. */
export interface OrderExtensionRecord extends Record<
  `${"entered" | "confirmed" | "delivered" | "cancelled"}_by`,
  string | null
> {
  id: string
  token: string
  items_digest: string
  channel: OrderSource
  pickup: boolean
  confirmed_at: Date | null
  cancel_reason: string | null
  promotions: object | null
  plan: object | null
  locale: Locale
}

export interface Note {
  kind: "note" | "corrected" | "undone"
  text: string
  written_by: string | null
  created_at: Date
}

/** Medusa's amounts are objects that convert to numbers. */
export type Amount = { valueOf(): number }

export type Moment = Date | string

export type Metadata = Record<string, unknown> | null

export interface LineRecord {
  id: string
  variant_id: string | null
  product_id: string | null
  title: string
  variant_title: string | null
  variant_sku: string | null
  variant_barcode: string | null
  product_handle: string | null
  thumbnail: string | null
  quantity: Amount
  unit_price: Amount
  requires_shipping: boolean
  line_item_metadata: Partial<LineMetadata> | null
  adjustments: {
    amount: Amount
    description: string | null
    code: string | null
    promotion_id: string | null
  }[]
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
export interface ImeiRecord extends Omit<ImeiSale, "at" | "back_at" | "warranty_until"> {
  warranty: string | null
  delivered_at: Moment | null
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

/** What `order_money` gives. `costs` has each line's, by its id, after its share of a discount. */
export interface OrderMoneyRecord extends OrderMoney {
  costs: Record<string, number>
}

type AddressField = "first_name" | "last_name" | "phone" | "city" | "address_1" | "address_2"

/** Medusa's order, in its present version, with its money and its IMEIs. */
export interface OrderRecord {
  id: string
  display_id: number
  version: number
  status: string
  is_draft_order: boolean
  currency_code: string
  region_id: string | null
  customer_id: string | null
  email: string | null
  created_at: Moment
  updated_at: Moment
  canceled_at: Moment | null
  metadata: Metadata
  items: LineRecord[]
  shipping_methods: { id: string; amount: Amount; shipping_option_id?: string | null }[]
  shipping_address: Record<AddressField, string | null> | null
  credit_lines: { amount: Amount; reference: string | null }[]
  /** Each has the metadata of its refund, if it is one. */
  transactions: (Omit<MoneyRecord, "created_by"> & {
    reference_id: string | null
    method: string
  })[]
  returns: { received_at: Moment }[]
  fulfillments: ParcelRecord[]
  money: OrderMoneyRecord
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
export interface MoneyRecord {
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
  payments: { id: string; captures: MoneyRecord[]; refunds: MoneyRecord[] }[]
}

export function sumOf<Row>(rows: Row[], amountOf: (row: Row) => Amount): number {
  return rows.reduce((sum, row) => sum + Number(amountOf(row)), 0)
}

export function timeOf(moment: Moment): string {
  return new Date(moment).toISOString()
}

export type LineFacts = Pick<OrderLine, "configuration" | "color" | keyof VariantFacts>

/** Kept on the order's line, so that the line reads the same after its product has changed. */
export type LineMetadata = LineFacts & {
  position: number
  /** The shop's price when the line was added, whatever price was agreed. */
  listed_price: number
}

export function factsOf({
  configuration = null,
  color = null,
  pta_status = null,
  condition = null,
  warranty = null,
}: Partial<LineFacts>): LineFacts {
  return { configuration, color, pta_status, condition, warranty }
}

export function metadataOf(
  line: Partial<LineFacts> & { unit_price: number },
  position: number,
): LineMetadata {
  return { ...factsOf(line), position, listed_price: line.unit_price }
}
