import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeskQuery } from "#contract/desk"
import { normalizeImei } from "#contract/imei"
import { TOKEN_PATTERN } from "../../modules/chat-checkout/keys"
import { allOrders, inState, looseDigits, PHONE, UNPAID, WITH_ADDRESS, WITH_SUMMARY } from "./sql"

/** Fewer digits than this are an order's number, and not a part of a phone's. */
const FEWEST_DIGITS = 4

// A name may hold the joiners and direction marks that a search term has lost.
const NAME = `translate(concat_ws(' ', address.first_name, address.last_name), '\u200c\u200d\u200e\u200f', '')`

function inParcel(condition: string): string {
  return `o.id in (
    select link.order_id from order_fulfillment link
    join fulfillment parcel on parcel.id = link.fulfillment_id where ${condition}
  )`
}

// The dashboard puts a tracking number on a label only.
const TRACKED = `upper(parcel.metadata ->> 'tracking_number') = upper(:term) or parcel.id in (
  select fulfillment_id from fulfillment_label
  where upper(tracking_number) = upper(:term) and deleted_at is null
)`
const HAS_IMEI =
  "strpos(jsonb_path_query_array(parcel.metadata, '$.imeis.*[*]')::text, :digits) > 0"

/** The number that a term such as `41` or `#41` could be. */
export function numberIn(term = ""): number | null {
  return /^#?[1-9]\d{0,8}$/.test(term) ? Number(term.replace("#", "")) : null
}

/** The orders that a query asks for. Its `q` is already a search term. */
export function matchingOrders(
  container: MedusaContainer,
  { status, unpaid, q }: DeskQuery,
): Knex.QueryBuilder {
  const orders = allOrders(container)
  if (status) orders.whereRaw(inState(status))
  if (unpaid)
    orders.whereRaw(`o.id in (select o.id from "order" o ${WITH_SUMMARY} where ${UNPAID})`)
  if (q) orders.joinRaw(WITH_ADDRESS).where((matches) => void matchTerm(matches, q))
  return orders
}

function matchTerm(orders: Knex.QueryBuilder, term: string): Knex.QueryBuilder {
  if (TOKEN_PATTERN.test(term)) {
    return orders.whereRaw("o.id = (select id from chat_ticket where token = ?)", [term])
  }
  const typed = /^[\d\s+().\p{Pd}]+$/u.test(term) ? term.replace(/\D/g, "") : ""
  const digits = normalizeImei(term) ?? typed
  const number = numberIn(term)
  if (number && (term.startsWith("#") || digits.length < FEWEST_DIGITS)) {
    return orders.where("o.display_id", number)
  }
  if (digits.length < FEWEST_DIGITS) {
    for (const word of term.toLowerCase().split(" ")) matchName(orders, word)
    return orders.orWhereRaw(inParcel(TRACKED), { term })
  }
  // A number is stored with its country's code, or as a cart's shopper typed it.
  const phone = digits.replace(/^(?:0*92|0+)(?=\d{7})|^0(?=3)/, "")
  return orders
    .whereRaw("o.display_id = ?", [number])
    .orWhereRaw(`(address.phone like ? and strpos(${PHONE}, ?) > 0)`, [looseDigits(phone), phone])
    .orWhereRaw(inParcel(`${HAS_IMEI} or ${TRACKED}`), { digits, term })
}

/** In the C locale, `lower()` knows no letter beyond ASCII. */
function matchName(orders: Knex.QueryBuilder, word: string): void {
  const small = [...word].filter((letter) => letter.toUpperCase().length === 1).join("")
  orders.whereRaw(`strpos(translate(${NAME}, ?, ?), ?) > 0`, [small.toUpperCase(), small, word])
}
