import type { DeskRow } from "./desk"
import type { Place, Unread } from "./price-sheet"

/** A parcel that is neither delivered and paid for nor back after this long is overdue. */
export const OVERDUE_DAYS = 7

/** The most orders that are selected, booked or printed at once. */
export const MAX_BULK_ORDERS = 100
export const MAX_COURIER_ROWS = 2000

/** No courier's form takes a longer one. */
const MAX_BOOKED_ADDRESS = 190

/** Why a courier can't be given this order, if it can't. */
export function bookingProblem({ status, pickup, customer }: DeskRow): string | undefined {
  const { name, phone, address, city } = customer
  if (pickup) return "For pickup at the shop."
  if (status === "new") return "Not confirmed yet."
  if (status === "delivered" || status === "cancelled") return `Already ${status}.`

  const lacking = [
    !name && "name",
    !phone && "phone",
    !address && "address",
    !city && "city",
  ].filter(Boolean)
  if (lacking.length > 0) return `A courier needs the customer's ${lacking.join(" and ")}.`
  if ((address ?? "").length > MAX_BOOKED_ADDRESS) {
    return `Shorten the address to ${MAX_BOOKED_ADDRESS} letters.`
  }
}

/** The parcels that a courier has not yet brought back or paid for. */
export interface CourierHolding {
  /** `null` for those that went without one. */
  courier: string | null
  parcels: number
  /** What is to be collected on them. One that is on its way back counts as 0. */
  amount: number
  overdue: number
  returning: number
  /** Dispatched by a courier, without a tracking number. */
  untracked: number
  /** What the parcels that it lost in 90 days were worth, unless a statement has settled them. */
  lost: number
}

export interface TrackingRow extends Place {
  line: number
  /** The line as it was written. */
  text: string
  /** `dispatch` is for a confirmed order, and `add` for one that has left already. */
  action: "dispatch" | "add" | "unchanged" | "skip"
  order?: Pick<DeskRow, "id" | "number" | "courier">
  tracking_number?: string
  problem?: string
}

/** What a list of orders and their tracking numbers would do. */
export interface TrackingList {
  rows: TrackingRow[]
  unread: Unread[]
}

export const PARCEL_OUTCOMES = ["delivered", "returned", "lost"] as const
export type ParcelOutcome = (typeof PARCEL_OUTCOMES)[number]

/** A courier's own figures, which may have paisa. `net` is `collected - charges - taxes`. */
export interface Settlement {
  /** What the customer paid the courier, in whole rupees. */
  collected: number
  /** Below 0 where the courier makes up for a lost parcel. */
  charges: number
  /** Withheld from the shop's money. */
  taxes: number
  net: number
}

/**
 * What holds a row back until staff answer: which `order` it is, its `outcome`, whether `figures`
 * that don't add up are right, and what to do about a collection that is `short` or `over`.
 */
export type StatementQuestion = "order" | "outcome" | "figures" | "short" | "over"

export interface StatementRow extends Place {
  line: number
  text: string
  /** `unchanged` was settled by an earlier statement. `skip` has a `problem`, and so has a row that failed. */
  action: ParcelOutcome | "unchanged" | "skip"
  /** Whether this statement has recorded it. */
  done: boolean
  problem?: string
  question?: StatementQuestion
  /** For the question `order`: the order that the row's reference names. */
  suggestion?: number
  tracking_number: string | null
  order?: Pick<DeskRow, "id" | "number" | "balance">
  /** Absent for a total, and where the figures can't be read. */
  money?: Settlement
  decision?: StatementDecision
}

/** Staff's answers about one row. */
export interface StatementDecision {
  /** An order's number. */
  order?: number
  outcome?: ParcelOutcome
  /** The row's figures are right, though they don't add up. */
  figures?: boolean
  /** The order's balance as it was shown. With it, a collection that differs is recorded. */
  balance?: number
  /** What was collected too little is taken off the order. Otherwise the customer owes it. */
  forgive?: boolean
  /** The row stays unused. */
  skip?: boolean
}

/** The body of `POST /admin/courier-statements/:id`. `null` takes the rows' answers back. */
export interface StatementRevision {
  /** Places in `rows`, from 0. */
  rows: number[]
  decision: StatementDecision | null
}

export interface StatementSummary {
  id: string
  name: string
  created_at: string
  /** An `applied` one can be applied again, for the rows that were decided since. */
  status: "preview" | "running" | "applied"
}

export interface CourierStatement extends StatementSummary {
  rows: StatementRow[]
  unread: Unread[]
  /** Of all rows, held ones too, so `net` is what the bank should show. */
  totals: Settlement
  /** The net amount in the statement's own total row. */
  stated_net: number | null
}

/** For a courier's own figures, which the owner checks against the bank's. */
export function formatPaisa(amount: number): string {
  const minimumFractionDigits = Number.isInteger(amount) ? 0 : 2
  const digits = Math.abs(amount).toLocaleString("en-US", {
    minimumFractionDigits,
    maximumFractionDigits: 2,
  })
  return `${amount < 0 ? "− " : ""}Rs. ${digits}`
}
