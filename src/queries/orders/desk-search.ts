import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeskQuery } from "#contract/desk"
import { normalizeImei } from "#contract/imei"
import { OVERDUE_DAYS } from "#contract/shipping"
import { endOfDay, startOfDay } from "#contract/time"
import { databaseOf } from "../../database"
import { TOKEN_PATTERN } from "../../domain/orders/keys"
import { trackingKey } from "../../domain/shipping/tracking"

// Medusa's Query can't filter or count by state or balance. What spans many orders starts from
// `order_index`, which is always `entry`, and joins Medusa's order as `o`.

export const WITH_ORDER = `join "order" o on o.id = entry.id`

export const WITH_MONEY = "cross join order_money(entry.id) as money"

export const LINES = `order_item item
  join order_line_item line on line.id = item.item_id
    and item.order_id = o.id and item.version = o.version and item.deleted_at is null`

export const LINE_ORDER = "line.metadata -> 'position', line.id"

/** A write holds it, shared, from taking its time until it has committed. */
export const ORDER_CLOCK_LOCK = "hashtext('order-clock')"

export function allOrders(container: MedusaContainer): Knex.QueryBuilder {
  return databaseOf(container)({ entry: "order_index" })
}

/** Fewer digits than this are an order's number, and not a part of a phone's. */
const FEWEST_DIGITS = 4

const TRACKED = "tracking @> array[?]"

/** The pieces find candidates through the index, and the whole is then looked for in those. */
const hasDigits = (column: string): string =>
  `(terms @> pieces_of(:digits, ${FEWEST_DIGITS}) and strpos(${column}, :digits) > 0)`

/** The number that a term such as `41` or `#41` could be. */
export function numberIn(term = ""): number | null {
  return /^#?[1-9]\d{0,8}$/.test(term) ? Number(term.replace("#", "")) : null
}

export const CONDITIONS = {
  unpaid: "due > 0",
  to_refund: "entry.balance < 0",
  on_plan: "next_due is not null",
  missed: "next_due < (now() at time zone 'Asia/Karachi')::date",
  overdue: `is_out and sent_at < now() - interval '${OVERDUE_DAYS} days'`,
  returning: "is_out and parcel_state = 'returning'",
  untracked:
    "is_out and entry.status = 'dispatched' and courier is not null and tracking_number is null",
}

/** The orders that a query asks for. Its `q` is already a search term. */
export function matchingOrders(container: MedusaContainer, query: DeskQuery): Knex.QueryBuilder {
  const { status, q, updated_since, held_by, number, from, to } = query
  const orders = allOrders(container)
  if (status) orders.where("entry.status", status)
  for (const [name, condition] of Object.entries(CONDITIONS)) {
    if (query[name as keyof typeof CONDITIONS]) orders.whereRaw(condition)
  }
  if (held_by) orders.whereRaw("is_out and courier_key(courier) = courier_key(?)", [held_by])
  if (number) orders.whereIn("entry.number", number)
  if (from)
    orders.whereRaw(`entry.id in (select id from "order" where created_at >= ?)`, [
      startOfDay(from),
    ])
  if (to)
    orders.whereRaw(`entry.id in (select id from "order" where created_at <= ?)`, [endOfDay(to)])
  if (updated_since)
    orders.whereRaw(`entry.id in (select id from "order" where updated_at >= ?)`, [updated_since])
  if (q) orders.where((matches) => void matchTerm(matches, q))
  return orders
}

function matchTerm(orders: Knex.QueryBuilder, term: string): Knex.QueryBuilder {
  if (TOKEN_PATTERN.test(term)) {
    return orders.whereRaw("entry.id = (select id from chat_ticket where token = ?)", [term])
  }
  const typed = /^[\d\s+().\p{Pd}]+$/u.test(term) ? term.replace(/\D/g, "") : ""
  const digits = normalizeImei(term) ?? typed
  const number = numberIn(term)
  if (number && (term.startsWith("#") || digits.length < FEWEST_DIGITS)) {
    return orders.where("entry.number", number)
  }
  if (digits.length < FEWEST_DIGITS) {
    for (const word of term.toLowerCase().split(" ")) matchName(orders, word)
    return orders.orWhereRaw(TRACKED, [trackingKey(term)])
  }
  // A number is stored with its country's code, or as a cart's shopper typed it.
  const phone = digits.replace(/^(?:0*92|0+)(?=\d{7})|^0(?=3)/, "")
  return orders
    .whereRaw("entry.number = ?", [number])
    .orWhereRaw(hasDigits("entry.phone"), { digits: phone })
    .orWhereRaw(hasDigits("entry.imeis"), { digits })
    .orWhereRaw(TRACKED, [trackingKey(term)])
}

/** In the C locale PostgreSQL knows no case beyond ASCII, so the index has such letters as typed. */
function matchName(orders: Knex.QueryBuilder, word: string): void {
  const cased = /[^\P{Changes_When_Uppercased}a-z]/gu
  const small = (word.match(cased) ?? []).filter((each) => each.toUpperCase().length === 1).join("")
  orders.whereRaw("strpos(translate(entry.name, ?, ?), ?) > 0", [small.toUpperCase(), small, word])
  for (const part of word.split(cased).filter((each) => [...each].length >= 3)) {
    orders.whereRaw("terms @> pieces_of(?, 3)", [part])
  }
}
