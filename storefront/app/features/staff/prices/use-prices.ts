import type { PricePage } from "#contract/price-sheet"
import { keepPreviousData, type UseQueryResult } from "@tanstack/react-query"
import { useStaffQuery } from "../use-staff-query"
import { PRICES_API } from "./addresses"

export const PRICES_KEY = "prices"
export const PRODUCTS_PER_PAGE = 20

export function usePrices(search: string, page = 1): UseQueryResult<PricePage> {
  const offset = (page - 1) * PRODUCTS_PER_PAGE
  const query = { q: search || undefined, limit: PRODUCTS_PER_PAGE, offset }
  return useStaffQuery<PricePage>({
    queryKey: [PRICES_KEY, query],
    path: PRICES_API,
    query,
    placeholderData: keepPreviousData,
  })
}
