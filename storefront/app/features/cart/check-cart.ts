import type { CartItem, Quote, QuoteLine } from "#contract/checkout"
import type { OrderLine, Totals } from "#contract/order"
import type { CartLine } from "./cart-line"

export type Obstacle = { kind: "gone" } | { kind: "sold_out" } | { kind: "short"; left: number }

export interface CheckedLine extends CartItem, OrderLine {
  /** What keeps the line out of the order. */
  obstacle: Obstacle | null
  /** The price that the shopper last saw, if it is no longer the shop's. */
  seen_price: number | null
}

export interface CheckedCart {
  lines: CheckedLine[]
  /** The lines that an order would hold, which alone are counted in `totals`. */
  buyable: CheckedLine[]
  totals: Totals
}

/** The quote may be missing, or a tap behind the cart: a line that it lacks stands as last seen. */
export function checkCart(
  cart: CartLine[],
  quote: Quote | undefined,
  usualDeliveryCharge: number,
): CheckedCart {
  const quoted = new Map(quote?.items.map((item) => [item.variant_id, item]))
  const lines = cart.map((line) => checkLine(line, quoted.get(line.variant_id)))
  const buyable = lines.filter((line) => !line.obstacle)
  const subtotal = buyable.reduce((sum, line) => sum + line.total, 0)
  const charge = quote?.items.some((item) => !item.problem)
    ? quote.delivery_charge
    : usualDeliveryCharge
  const delivery_charge = buyable.length > 0 ? charge : 0
  return {
    lines,
    buyable,
    totals: { subtotal, delivery_charge, total: subtotal + delivery_charge },
  }
}

function checkLine(line: CartLine, quoted: QuoteLine | undefined): CheckedLine {
  const current =
    quoted && "unit_price" in quoted
      ? quoted
      : { ...line, pta_status: null, condition: null, warranty: null }
  return {
    ...current,
    quantity: line.quantity,
    total: current.unit_price * line.quantity,
    obstacle: quoted ? findObstacle(quoted, line.quantity) : null,
    seen_price: current.unit_price === line.unit_price ? null : line.unit_price,
  }
}

function findObstacle(quoted: QuoteLine, quantity: number): Obstacle | null {
  switch (quoted.problem) {
    case undefined:
      return null
    case "unknown":
    case "unpublished":
      return { kind: "gone" }
    case "sold_out":
      return { kind: "sold_out" }
    case "not_enough_stock":
      if (!quoted.stock_left) return { kind: "sold_out" }
      return quantity > quoted.stock_left ? { kind: "short", left: quoted.stock_left } : null
  }
}
