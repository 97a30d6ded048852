import type { Channel, CustomerDetails } from "./checkout"
import type { ChatOrder, OrderStatus, SoldLine } from "./order"
import type { ParcelOutcome, Settlement } from "./shipping"

export const PAYMENT_METHOD_LABELS = {
  cash: /* i18n */ "Cash",
  jazzcash: /* i18n */ "JazzCash",
  easypaisa: /* i18n */ "Easypaisa",
  bank: /* i18n */ "Bank transfer",
  courier: "Courier's remittance",
  other: "Other",
  trade_in: /* i18n */ "Trade-in",
} as const

export type PaymentMethod = keyof typeof PAYMENT_METHOD_LABELS

export const PAYMENT_METHODS = Object.keys(PAYMENT_METHOD_LABELS) as PaymentMethod[]

/** A trade-in is recorded only with the purchase of its phone. */
export type MoneyMethod = Exclude<PaymentMethod, "trade_in">
export const MONEY_METHODS = PAYMENT_METHODS.filter((method) => method !== "trade_in")

/** The longest that each text may be, in characters. */
export const DESK_FIELD_LENGTHS = {
  courier: 60,
  tracking_number: 60,
  reference: 100,
  reason: 300,
  note: 2000,
  discount_label: 100,
}

export function saysFaulty(reason = ""): boolean {
  return /\b(?:fault|defect|damage|broken|dead|khara?ab|not working)|خراب/i.test(reason)
}

/** How an order came: from the checkout, entered by staff, or through Medusa's cart or dashboard. */
export type OrderSource = Channel | "phone" | "counter" | "medusa"

export const SOURCE_NAMES: Record<OrderSource, string> = {
  whatsapp: "By WhatsApp",
  instagram: "By Instagram",
  tiktok: "By TikTok",
  copy: "From the checkout",
  phone: "By phone",
  counter: "At the counter",
  medusa: "Through Medusa",
}

/** The query of `GET /admin/chat-orders`, and without the paging of `…/export`. */
export interface DeskQuery {
  status?: OrderStatus
  /** Only orders that are delivered, have a balance due, and have no plan. */
  unpaid?: boolean
  /** Only orders that have a plan and a balance due. */
  on_plan?: boolean
  /** Only those of them of which a part is missed. */
  missed?: boolean
  /** Only orders on which the shop owes money. */
  to_refund?: boolean
  /** Only parcels that have been out for more than `OVERDUE_DAYS`. */
  overdue?: boolean
  /** Only parcels that are on their way back. */
  returning?: boolean
  /** Only parcels that went by a courier and have no tracking number. */
  untracked?: boolean
  /** Only parcels that this courier has not yet brought back or paid for. */
  held_by?: string
  number?: number[]
  /** Only orders placed on these days in Karachi, or between them. */
  from?: string
  to?: string
  /** A number, name, phone, IMEI, or the customer's whole message. */
  q?: string
  /** Only orders that have changed in any way at this time or later. */
  updated_since?: string
  limit?: number
  offset?: number
}

export interface DeskRow extends Pick<
  ChatOrder,
  | "number"
  | "status"
  | "pickup"
  | "total"
  | "balance"
  | "courier"
  | "tracking_number"
  | "parcel_state"
  | "plan"
> {
  /** The id of Medusa's order. */
  id: string
  created_at: string
  /** Of any change, such as a payment or a note. */
  updated_at: string
  source: OrderSource
  customer: CustomerDetails
  titles: string[]
  lines: Pick<
    SoldLine,
    | "title"
    | "configuration"
    | "color"
    | "quantity"
    | "warranty"
    | "warranty_until"
    | "imeis"
    | "returned"
  >[]
  dispatched_at: string | null
  overdue: boolean
  /** How many other parcels to this phone number were refused. */
  refusals: number
}

/** Newest first. */
export interface DeskPage {
  orders: DeskRow[]
  count: number
  /** Where `q` is a whole IMEI: each time that it left the shop, oldest first. */
  imei_history?: ImeiSale[]
  /** With `updated_since`: every change before this time is in the answer. Ask from it next time. */
  as_of?: string
  /** With `updated_since`: the ids of the orders that were deleted. */
  deleted?: string[]
}

/**
 * `out` is with the customer or on its way. `maybe_returned` is on a line of which some units came
 * back without their IMEIs being named. `came_back` is a cancelled parcel, and `undone` a dispatch
 * that was a mistake.
 */
export type ImeiOutcome =
  "out" | "maybe_returned" | "returned" | "came_back" | "lost" | "bought_back" | "undone"

export interface ImeiSale extends WithActor {
  order_id: string
  number: number
  title: string
  outcome: ImeiOutcome
  warranty_until: string | null
  /** When it came back, where that is known. */
  back_at: string | null
  /** The reason of its return, or of the cancellation. */
  reason: string | null
}

/** What `GET /admin/chat-orders/summary` answers as `summary`. */
export interface DeskSummary {
  counts: Record<OrderStatus, number>
  unpaid: { count: number; amount: number }
  /** How many orders have a balance below 0. */
  to_refund: number
  on_plan: number
  missed: number
  /** Payments less refunds, by the calendar in Karachi. */
  received: { today: number; month: number }
}

export interface DeskLine extends SoldLine {
  id: string
  variant_id: string | null
  /** Whether IMEIs are asked for at dispatch. */
  is_phone: boolean
  /** The shop's price now, if it is not what it was when the line was added. */
  changed_price: number | null
  /** To the customer: `total`, less the line's share of the discount. */
  cost: number
  /** Its IMEIs that are also out on another order, which format 1 allowed. */
  duplicates: { imei: string; number: number }[]
}

/** Who did something, and when. `by` is `null` for the shopper, or for the shop acting by itself. */
export interface WithActor {
  at: string
  by: string | null
}

export interface DeskPayment extends WithActor {
  id: string
  /** Below 0 for a refund. */
  amount: number
  method: PaymentMethod
  reference: string | null
}

export const ADJUSTMENT_KINDS = ["discount", "fee"] as const

export interface DeskAdjustment extends WithActor {
  id: string
  kind: (typeof ADJUSTMENT_KINDS)[number]
  amount: number
  reason: string | null
  /** Of the refund that it was recorded with. */
  refund_id?: string
}

export interface DeskEvent extends WithActor {
  kind: OrderStatus | "edited" | "returned" | "note" | "corrected" | "undone"
  /** A note's text, a cancellation's reason, or what was edited, returned, corrected or undone. */
  text: string | null
  /** Of a return that can be undone. */
  id?: string
}

/** What `GET /admin/chat-orders/:id`, and every write, answers as `order`. */
export interface DeskOrder
  extends
    Omit<ChatOrder, "items">,
    Omit<DeskRow, "titles" | "lines" | "dispatched_at" | "overdue" | "refusals"> {
  /** The shopper's page. */
  url: string
  /** Changes with anything that an `OrderEdit` can change. */
  revision: string
  items: DeskLine[]
  /** Oldest first, as are the adjustments and the events. */
  payments: DeskPayment[]
  adjustments: DeskAdjustment[]
  events: DeskEvent[]
  /** What couriers' statements said of its parcel. None of it is the customer's debt. */
  settlements: (Settlement & { statement_id: string; outcome: ParcelOutcome })[]
  /** The other orders of this phone number: refused ones were cancelled after dispatch. */
  record: { delivered: number; refused: number; cancelled: number; open: number } | null
  /** The part of `discount` that promotions gave, if the order has any. `other_label` is the rest's. */
  promotion: {
    code: string | null
    discount: number
    label: string
    other_label: string | null
  } | null
  /** The ready message for the state that the order is in. */
  reply: string
}

export interface LineInput {
  /** Of a line that stays. A new line has `variant_id` instead. */
  id?: string
  variant_id?: string
  quantity: number
  /** The agreed price. Without it a line keeps its own, and a new line takes the shop's. */
  unit_price?: number
}

/** What staff can change until dispatch. What is left out stays as it is. */
export interface OrderPricing {
  /** All of the lines: one that is not here is removed. */
  items?: LineInput[]
  /** For a new order, beside what promotions take off. In an edit, all of it, as the order's `discount` is. */
  discount?: number
  /** What the discount is for, such as a trade-in. The shopper sees it. */
  discount_label?: string | null
  delivery_charge?: number
  pickup?: boolean
  /** A promotion's. `null` takes it off. */
  code?: string | null
  /** `false` takes all promotions off, the automatic ones too. */
  promotions?: boolean
  /** Replaces all of the details. */
  customer?: CustomerDetails
}

/** A write that carries a `key`, a UUID, happens once however often it is sent. */
interface Keyed {
  key: string
}

/** What `POST /admin/chat-orders/attempts/:key` answers. `order` is `null` if nothing was stored. */
export interface Attempt {
  order: DeskOrder | null
}

/** The body of `POST /admin/chat-orders/:id`. */
export interface OrderEdit extends OrderPricing, Partial<Keyed> {
  revision: string
}

/** The body of `POST /admin/chat-orders`. */
export interface NewOrder extends OrderPricing, Keyed {
  items: LineInput[]
  /** A 409 if the total is another, as when a promotion has ended. */
  expected_total?: number
  /** Makes it a sale at the counter: delivered and paid at once. `imeis` are by variant id. */
  counter?: {
    method: PaymentMethod
    reference?: string
    /** What `method` pays. Without it, all that `also` leaves. */
    amount?: number
    /** A part that is paid another way. */
    also?: { method: PaymentMethod; amount: number; reference?: string }
    imeis?: Record<string, string[]>
  }
}

/** The body of `POST /admin/chat-orders/:id/parcel`. What is left out stays, and `null` clears. */
export interface ParcelInput extends Partial<Keyed> {
  courier?: string | null
  tracking_number?: string | null
  /** Marks a dispatched parcel as on its way back. Its stock returns when the order is cancelled. */
  returning?: boolean
  /** By line id: all of that line's IMEIs but those that came back. */
  imeis?: Record<string, string[]>
  reason?: string
}

/** The body of `POST /admin/chat-orders/:id/status`. */
export interface OrderStep extends Partial<Keyed> {
  status: OrderStatus
  /** These three are for `dispatched`. `imeis` are by line id. */
  courier?: string
  tracking_number?: string
  imeis?: Record<string, string[]>
  /** For `cancelled`. A parcel that is `lost` puts nothing back in stock. */
  reason?: string
  lost?: boolean
}

/** The body of `POST /admin/chat-orders/:id/payments`. */
export interface PaymentInput extends Keyed {
  amount: number
  method: PaymentMethod
  reference?: string
  /** An earlier day than today, on which the money moved. */
  day?: string
}

/** The body of `POST /admin/chat-orders/:id/refunds`. */
export interface RefundInput extends PaymentInput {
  /** The total falls by the amount, so that the customer doesn't come to owe it. */
  goodwill?: boolean
  /** What the shop keeps of what it owes, as a fee. */
  keep?: number
  reason?: string
}

/** The body of `POST /admin/chat-orders/:id/adjustments`. */
export interface AdjustmentInput extends Keyed, Pick<DeskAdjustment, "kind" | "amount"> {
  reason?: string
}

/** The body of `POST /admin/chat-orders/:id/undo`, with either `entry` or `step`. */
export interface UndoInput extends Keyed {
  /** The `id` of a payment, a refund, an adjustment or a return. */
  entry?: string
  /** The state that the order is in by mistake. */
  step?: OrderStatus
  reason: string
}

/** The body of `POST /admin/chat-orders/:id/returns`. */
export interface ReturnInput extends Keyed {
  line_id: string
  quantity: number
  /** Those of the units that came back. Empty for units that have none recorded. */
  imeis?: string[]
  /** Without it, the units go back on sale unless the reason says that they are faulty. */
  restock?: boolean
  /** What is paid back, which may be 0. */
  refund: number
  /** What the shop deducts, as a fee. */
  keep?: number
  method?: PaymentMethod
  reason?: string
}

/** The body of `POST /admin/chat-orders/:id/notes`. */
export interface NoteInput extends Keyed {
  text: string
}
