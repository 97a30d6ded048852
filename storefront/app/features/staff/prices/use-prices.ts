import { MAX_SEARCH_LENGTH } from "#contract/limits"
import type { PricePage } from "#contract/price-sheet"
import { keepPreviousData, useQuery, type UseQueryResult } from "@tanstack/react-query"
import { useSessionApi } from "~/features/account/session/use-session-api"
import { PRICES_API } from "./addresses"

export const PRICES_KEY = "prices"
export const PRODUCTS_PER_PAGE = 20

export function priceSearchOf(typed: string): string {
  // Half of an emoji can't be written in an address.
  return typed
    .slice(0, MAX_SEARCH_LENGTH)
    .replace(/[\p{Cc}\p{Cs}]/gu, " ")
    .trim()
}

export function usePrices(search: string, page = 1): UseQueryResult<PricePage> {
  const api = useSessionApi()
  const offset = (page - 1) * PRODUCTS_PER_PAGE
  const query = { q: search || undefined, limit: PRODUCTS_PER_PAGE, offset }
  return useQuery({
    queryKey: [PRICES_KEY, query],
    queryFn: () => api<PricePage>(PRICES_API, { query }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  })
}
