import type { CartItem, Quote } from "#contract/checkout"
import { keepPreviousData, useQuery } from "@tanstack/react-query"
import { useShop } from "~/features/shop/use-shop"
import { browserApi } from "~/lib/api"
import { deadline } from "~/lib/deadline"
import { useOnline } from "~/lib/use-online"
import { cartItems, type CartLine } from "./cart-line"
import { checkCart, type CheckedCart } from "./check-cart"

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
  const { quote } = await browserApi<{ quote: Quote }>("/store/chat-checkout/quote", {
    method: "POST",
    body: { items },
    signal: deadline(),
  })
  return quote
}
