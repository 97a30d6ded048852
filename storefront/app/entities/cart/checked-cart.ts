import { keepPreviousData, useQuery } from "@tanstack/react-query"
import type { CartItem, Quote, QuoteLine } from "#contract/checkout"
import type { OrderLine, Totals } from "#contract/order"
import { useShop } from "~/entities/shop/shop"
import { browserApi, timeoutSignal } from "~/lib/api"
import { useOnline } from "~/lib/browser"
import { cartItems, type CartLine } from "./cart"

export const QUOTE_KEY = "quote"

const RECHECK_MS = 30_000

export interface LiveCart extends CheckedCart {
  check: "running" | "done" | "unreachable"
  checkAgain: () => void
}

/** Checks the cart when it is opened, changed or looked at again, and while it stays open. */
export function useCheckedCart(lines: CartLine[]): LiveCart {
  const items = cartItems(lines)
  const online = useOnline()
  const quote = useQuery({
    queryKey: [QUOTE_KEY, items],
    queryFn: () => fetchQuote(items),
    placeholderData: keepPreviousData,
    staleTime: 0,
    // An old quote would report a price change that isn't one.
    gcTime: 0,
    retry: false,
    refetchInterval: RECHECK_MS,
  })
  // Unlike `isError`, this holds while the next try runs.
  const failed = quote.errorUpdatedAt > quote.dataUpdatedAt
  return {
    ...checkCart(lines, quote.data, useShop().delivery_charge),
    check: failed || !online ? "unreachable" : quote.data ? "done" : "running",
    checkAgain: () => void quote.refetch(),
  }
}

async function fetchQuote(items: CartItem[]): Promise<Quote> {
  const { quote } = await browserApi("POST /store/chat-checkout/quote", {
    body: { items },
    signal: timeoutSignal(),
  })
  return quote
}

export type LineIssue = { kind: "gone" } | { kind: "sold_out" } | { kind: "short"; left: number }

export interface CheckedLine extends CartItem, OrderLine {
  /** What keeps the line out of the order. */
  issue: LineIssue | null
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
  const buyable = lines.filter((line) => !line.issue)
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
    issue: quoted ? findIssue(quoted, line.quantity) : null,
    seen_price: current.unit_price === line.unit_price ? null : line.unit_price,
  }
}

function findIssue(quoted: QuoteLine, quantity: number): LineIssue | null {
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
