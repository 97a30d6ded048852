import type {
  CartItem,
  CheckoutRefusal,
  MissingLine,
  PricedLine,
  Quote,
  QuoteLine,
} from "#contract/checkout"
import { formatRupees } from "#contract/money"
import type { OrderLine } from "#contract/order"
import { NO_PROMOTIONS, type PromotionQuote } from "#contract/promotions"

/** A variant as the shop sells it at this moment. */
export interface Sellable {
  line: Omit<OrderLine, "quantity" | "total">
  /** How many can be had, or `null` for any number. */
  stock: number | null
}

/** By variant id. One that the shop has never heard of is absent. */
export type Sellables = Map<string, Sellable | "unpublished">

/** Medusa checks each line against the stock alone, so two lines could share one unit. */
export function mergeItems(items: CartItem[]): CartItem[] {
  const quantities = new Map<string, number>()
  for (const { variant_id, quantity } of items) {
    quantities.set(variant_id, (quantities.get(variant_id) ?? 0) + quantity)
  }
  return [...quantities].map(([variant_id, quantity]) => ({ variant_id, quantity }))
}

export function quoteFor(items: CartItem[], sellables: Sellables, deliveryCharge: number): Quote {
  const lines = items.map((item) => lineFor(item, sellables.get(item.variant_id) ?? "unknown"))
  const good = lines.filter(canBeBought)
  const subtotal = good.reduce((sum, { total }) => sum + total, 0)
  const delivery_charge = good.length > 0 ? deliveryCharge : 0
  return {
    items: lines,
    subtotal,
    ...NO_PROMOTIONS,
    delivery_charge,
    total: subtotal + delivery_charge,
  }
}

export function withPromotions(quote: Quote, promotions: PromotionQuote): Quote {
  const { discount, delivery_discount } = promotions
  const delivery_charge = quote.delivery_charge - delivery_discount
  return {
    ...quote,
    ...promotions,
    delivery_charge,
    total: quote.subtotal - discount + delivery_charge,
  }
}

export function canBeBought(line: QuoteLine): line is PricedLine {
  return !line.problem
}

function lineFor(item: CartItem, sellable: Sellable | MissingLine["problem"]): QuoteLine {
  if (typeof sellable === "string") return { ...item, problem: sellable }
  const { line, stock } = sellable
  const priced = { ...item, ...line, total: line.unit_price * item.quantity }
  if (stock === 0) return { ...priced, problem: "sold_out" }
  if (stock !== null && stock < item.quantity) {
    return { ...priced, problem: "not_enough_stock", stock_left: stock }
  }
  return priced
}

export const KEY_REUSED: CheckoutRefusal = {
  type: "conflict",
  code: "key_reused",
  message: "This key was already used for an order with other items. Use a new key.",
}

/** Why the quote can't become an order, if it can't. */
export function refusalOf(quote: Quote, expectedTotal?: number): CheckoutRefusal | null {
  const code = quote.items.find(({ problem }) => problem)?.problem
  if (code) {
    return { type: "conflict", code, message: quote.items.flatMap(explain).join(" "), quote }
  }
  if (quote.code_problem) return { type: "conflict", ...quote.code_problem, quote }
  if (expectedTotal !== undefined && expectedTotal !== quote.total) {
    const message = `The total has changed: it is ${formatRupees(quote.total)}, not ${formatRupees(expectedTotal)}.`
    return { type: "conflict", code: "total_changed", message, quote }
  }
  return null
}

function explain(line: QuoteLine): string[] {
  switch (line.problem) {
    case "unknown":
      return [`Variant ${line.variant_id} is unknown to this shop.`]
    case "unpublished":
      return [`Variant ${line.variant_id} is not published for sale.`]
    case "sold_out":
      return [`${line.title} is sold out.`]
    case "not_enough_stock":
      return [
        `Not enough stock of ${line.title}: ${line.quantity} asked for, ${line.stock_left} left.`,
      ]
    case undefined:
      return []
  }
}
