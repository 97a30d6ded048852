import { isMangled, MANGLED_MESSAGE } from "#contract/couriers"
import type { DeskRow } from "#contract/desk"
import { MAX_PRICE } from "#contract/limits"
import { formatRupees } from "#contract/money"
import type { Unread } from "#contract/price-sheet"
import {
  formatPaisa,
  type ParcelOutcome,
  type Settlement,
  type StatementDecision,
  type StatementRow,
  type StatementSummary,
} from "#contract/shipping"
import { sumOf } from "../orders/records"
import { plain } from "../prices/words/text"
import { toPaisa, type StatementEntry } from "./read-statement"
import { trackingKey } from "./tracking"

export interface StatementRecord extends Omit<StatementSummary, "created_at"> {
  created_at: Date
  entries: StatementEntry[]
  unread: Unread[]
  /** Both by the entry's place. `failures` are the refusals that the last apply met. */
  decisions: Record<number, StatementDecision>
  failures: Record<number, string>
}

export interface SettlementRecord extends Settlement {
  key: string
  order_id: string
  outcome: ParcelOutcome
  statement_id: string
  place: number
  /** The `trackingKey` of the order's parcel. */
  tracking: string
}

/** An order as a courier's file meets it. */
export interface ParcelOrder extends Pick<
  DeskRow,
  "id" | "number" | "status" | "pickup" | "balance" | "courier" | "tracking_number" | "parcel_state"
> {
  /** The `trackingKey` of each of its parcels. */
  tracking: string[]
  /** What was recorded as paid by a courier. */
  remitted: number
  /** Its balance, or on a plan what is due by today. */
  to_collect: number
}

export interface Parcels {
  orders: ParcelOrder[]
  settlements: SettlementRecord[]
}

export interface PlannedRow extends StatementRow {
  /** For a row that can be applied: what is recorded as paid, and what is taken off the order. */
  work?: { tracking: string; payment: number; discount: number }
}

type Hold = Pick<StatementRow, "problem" | "question" | "suggestion">

/** A courier rounds each of its figures. */
const TOLERANCE = 1

const OUTCOMES: [ParcelOutcome | undefined, RegExp][] = [
  [undefined, /\b(un|not|non|out for|partial|pending|attempt|request|re ?attempt|advice)/],
  ["returned", /\b(return(ed|ing)?|rto|rts|refused)\b|\bto (shipper|sender|origin|merchant)\b/],
  ["lost", /\b(lost|stolen|snatched)\b/],
  [
    "delivered",
    /^(shipment |parcel |successfully )?(delivered|dlvd)( successfully| to (customer|consignee))?$/,
  ],
]

function outcomeOf({ status, amount }: StatementEntry): ParcelOutcome | undefined {
  if (status === null) return amount > 0 ? "delivered" : undefined
  const words = plain(status)
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, " ")
    .trim()
  return OUTCOMES.find(([, pattern]) => pattern.test(words))?.[0]
}

/** The net amount is what the bank gets, so the charges are whatever else it lacks. */
function moneyOf(entry: StatementEntry, outcome: ParcelOutcome | undefined): Settlement {
  const collected = outcome === "delivered" ? Math.round(entry.amount) : 0
  const { taxes } = entry
  const net =
    entry.net ?? toPaisa((outcome === "delivered" ? entry.amount : 0) - entry.charges - taxes)
  return { collected, charges: toPaisa(collected - taxes - net), taxes, net }
}

/** What each row would do to the orders as they are now. */
export function planStatement(statement: StatementRecord, parcels: Parcels): PlannedRow[] {
  const seen = new Map<string, number>()
  return statement.entries.map((entry, place) => {
    const row = planRow(statement, place, parcels)
    const earlier = row.order && seen.get(row.order.id)
    if (earlier && !row.done && !row.decision?.skip) {
      const problem = `This parcel is on line ${earlier} too. Apply the statement to see whether this row adds anything.`
      return { ...row, action: "skip", problem, question: undefined, work: undefined }
    }
    if (row.order && (row.work || row.question)) seen.set(row.order.id, entry.line)
    return row
  })
}

export function planRow(
  statement: StatementRecord,
  place: number,
  { orders, settlements }: Parcels,
): PlannedRow {
  const entry = statement.entries[place]!
  const decision = statement.decisions[place]
  const outcome = decision?.outcome ?? outcomeOf(entry)
  const row: PlannedRow = {
    ...{
      tab: entry.tab,
      line: entry.line,
      text: entry.text,
      action: "skip",
      done: false,
      decision,
    },
    tracking_number: entry.tracking_number || null,
  }
  if (entry.isTotal)
    return { ...row, tracking_number: null, problem: "This is a total or a remark, not a parcel." }
  if (entry.fault) return { ...row, problem: entry.fault }

  if (entry.amount > MAX_PRICE || (entry.amount < 0 && outcome === "delivered"))
    return { ...row, problem: "No parcel collects such an amount." }

  // Until its outcome is known, a row that brings money counts in the totals as delivered.
  const money = (row.money = moneyOf(
    entry,
    outcome ?? ((entry.net ?? 0) > 0 ? "delivered" : undefined),
  ))
  const own = settlements.find((each) => each.statement_id === statement.id && each.place === place)
  const order = orders.find(({ id }) => id === own?.order_id) ?? matchOrder(entry, decision, orders)
  if ("id" in order) row.order = { id: order.id, number: order.number, balance: order.balance }
  if (own) return { ...row, action: own.outcome, done: true }
  if (decision?.skip) return { ...row, problem: "You left this row out." }
  if (!("id" in order)) return { ...row, ...order }
  if (!outcome) {
    const problem = entry.status
      ? `The status "${entry.status}" is not understood.`
      : "The row doesn't say what became of the parcel."
    return { ...row, problem, question: "outcome" }
  }

  const tracking =
    order.tracking.find((key) => key === trackingKey(entry.tracking_number)) ??
    order.tracking[0] ??
    ""
  const earlier = settlements.find(
    (each) =>
      each.order_id === order.id &&
      each.outcome === outcome &&
      (each.tracking === tracking || !order.tracking.includes(each.tracking)),
  )
  if (earlier) {
    if (earlier.collected === money.collected && earlier.net === money.net)
      return { ...row, action: "unchanged" }
    return {
      ...row,
      problem: `This parcel was settled before, with a net amount of ${formatPaisa(earlier.net)}.`,
    }
  }

  // Staff may have recorded the courier's money by hand, before the statement came.
  const byHand =
    order.remitted - sumOf(settlements, (each) => (each.order_id === order.id ? each.collected : 0))
  const payment =
    money.collected -
    (order.to_collect < money.collected ? Math.min(Math.max(byHand, 0), money.collected) : 0)
  const hold =
    stateHold(order, outcome) ??
    (decision?.figures ? undefined : figuresHold(entry, money, outcome)) ??
    (outcome === "lost" && !decision?.outcome && order.parcel_state !== "lost"
      ? {
          problem:
            "The courier says that it is lost. That cancels the order, and its stock stays gone.",
          question: "outcome",
        }
      : undefined) ??
    (outcome === "delivered" && decision?.balance !== order.balance
      ? collectionHold(order, payment)
      : undefined)
  if (hold) return { ...row, ...hold }

  const discount =
    outcome === "delivered" && decision?.forgive ? Math.max(order.to_collect - payment, 0) : 0
  return {
    ...row,
    action: outcome,
    problem: statement.failures[place],
    work: { tracking, payment, discount },
  }
}

function matchOrder(
  { tracking_number, reference }: StatementEntry,
  decision: StatementDecision | undefined,
  orders: ParcelOrder[],
): ParcelOrder | Hold {
  const named = orders.find(({ number }) => number === (decision?.order ?? reference))
  if (decision?.order)
    return named ?? { problem: `The shop has no order #${decision.order}.`, question: "order" }

  const ask = (problem: string): Hold => ({ problem, question: "order", suggestion: named?.number })
  if (!tracking_number) return ask("The row has no tracking number.")
  if (isMangled(tracking_number)) return ask(MANGLED_MESSAGE)

  const key = trackingKey(tracking_number)
  const [order, other] = orders.filter(({ tracking }) => tracking.includes(key))
  if (!order) return ask("No parcel has this tracking number.")
  if (other) return ask(`This tracking number is on orders #${order.number} and #${other.number}.`)
  // A reference that is no parcel of ours is the courier's own.
  if (named && named !== order && named.courier !== null) {
    return ask(
      `This tracking number is on order #${order.number}, but the row names #${named.number}.`,
    )
  }
  return order
}

function stateHold(
  { number, status, parcel_state, tracking, courier }: ParcelOrder,
  outcome: ParcelOutcome,
): Hold | undefined {
  const hadParcel = tracking.length > 0 || courier !== null
  const isSo = {
    delivered: status === "delivered",
    returned: status === "cancelled" && hadParcel && parcel_state !== "lost",
    lost: parcel_state === "lost",
  }
  if (status === "dispatched" || isSo[outcome]) return undefined
  const advice =
    status === "new" || status === "confirmed"
      ? "Dispatch it first."
      : "If that was a mistake, undo it on the order."
  return {
    problem: `The courier says ${outcome}, but order #${number} is ${parcel_state ?? status}. ${advice}`,
  }
}

function figuresHold(
  entry: StatementEntry,
  money: Settlement,
  outcome: ParcelOutcome,
): Hold | undefined {
  if (entry.doubt) return { problem: entry.doubt, question: "figures" }
  // A statement may give only what was collected and what is left of it.
  const isItemised = entry.charges > 0 || money.charges < 0
  if (outcome === "lost" || !isItemised || Math.abs(money.charges - entry.charges) <= TOLERANCE)
    return undefined

  const expected = toPaisa(money.collected - entry.charges - money.taxes)
  return {
    problem: `Its net amount is ${formatPaisa(money.net)}, but its other figures come to ${formatPaisa(expected)}.`,
    question: "figures",
  }
}

function collectionHold({ balance, to_collect }: ParcelOrder, payment: number): Hold | undefined {
  // On a plan, a customer may pay ahead.
  const gap =
    payment < to_collect ? to_collect - payment : Math.min(Math.max(balance, 0) - payment, 0)
  if (gap === 0) return undefined
  const problem = `The courier collected ${formatRupees(Math.abs(gap))} ${gap > 0 ? "less" : "more"} than is due.`
  return { problem, question: gap > 0 ? "short" : "over" }
}

export function totalsOf(rows: StatementRow[]): Settlement {
  const sum = (name: keyof Settlement): number =>
    toPaisa(sumOf(rows, ({ money }) => money?.[name] ?? 0))
  return {
    collected: sum("collected"),
    charges: sum("charges"),
    taxes: sum("taxes"),
    net: sum("net"),
  }
}
