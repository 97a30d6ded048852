import { keepPreviousData, useQuery } from "@tanstack/react-query"
import type { CartItem, Quote, QuoteLine } from "#contract/checkout"
import type { OrderLine, Totals } from "#contract/order"
import { storedAccountId } from "~/entities/session/browser-owner"
import { useShop } from "~/entities/shop/shop"
import { browserApi } from "~/lib/api"
import { useOnline } from "~/lib/browser"
import { useStoredValue } from "~/lib/stored-value"
import { cartItems, type CartLine } from "./cart"
import { storedCode } from "./code"
import { fetchQuote, QUOTE_KEY } from "./quote"

const RECHECK_MS = 30_000

export interface LiveCart extends CheckedCart {
  check: "running" | "done" | "unreachable"
  checkAgain: () => void
  /** The code that the shopper has given, and why it takes nothing off, if it doesn't. */
  code: { text: string; problem: string | undefined; isChecked: boolean; isOffered: boolean }
}

/** Checks the cart when it is opened, changed or looked at again, and while it stays open. */
export function useCheckedCart(lines: CartLine[]): LiveCart {
  const items = cartItems(lines)
  const online = useOnline()
  const code = useStoredValue(storedCode) ?? ""
  // A customer may have prices and promotions of their own.
  const accountId = useStoredValue(storedAccountId) ?? null
  const quote = useQuery({
    queryKey: [QUOTE_KEY, items, code, accountId],
    queryFn: () => fetchQuote(browserApi, items, code),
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
    code: {
      text: code,
      problem: quote.isPlaceholderData ? undefined : quote.data?.code_problem?.message,
      isChecked: quote.data !== undefined && !quote.isPlaceholderData,
      isOffered: quote.data?.takes_code ?? false,
    },
  }
}

export type LineIssue = { kind: "gone" } | { kind: "sold_out" } | { kind: "short"; left: number }

export interface CheckedLine extends CartItem, OrderLine {
  /** What keeps the line out of the order. */
  issue: LineIssue | null
  /** The price that the shopper last saw, if it is no longer the shop's. */
  seen_price: number | null
}

interface CheckedCart {
  lines: CheckedLine[]
  /** The lines that an order would hold, which alone are counted in `totals`. */
  buyable: CheckedLine[]
  totals: Totals & Partial<Pick<Quote, "discount" | "discount_label">>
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
  const discount = Math.min(quote?.discount ?? 0, subtotal)
  const promoted = discount > 0 && { discount, discount_label: quote?.discount_label }
  return {
    lines,
    buyable,
    totals: {
      subtotal,
      ...promoted,
      delivery_charge,
      total: subtotal - discount + delivery_charge,
    },
  }
}

function checkLine(line: CartLine, quoted: QuoteLine | undefined): CheckedLine {
  const current =
    quoted && "unit_price" in quoted
      ? quoted
      : { pta_status: null, condition: null, warranty: null, ...line }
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
