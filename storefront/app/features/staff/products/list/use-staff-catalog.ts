import { DEFAULT_PAGE_SIZE, MAX_SEARCH_LENGTH } from "#contract/limits"
import {
  PRODUCT_CONCERNS,
  type ProductConcern,
  type StaffCatalogPage,
  type StaffCatalogQuery,
} from "#contract/product-form"
import { keepPreviousData, useQuery, type UseQueryResult } from "@tanstack/react-query"
import { useSearchParams } from "react-router"
import { useSessionApi } from "~/features/account/session/use-session-api"
import { parseFilters } from "~/features/catalog/filters"
import { CATALOG_PATH, STAFF_CATALOG_KEY } from "../product-api"

export interface View {
  q?: string
  concern?: ProductConcern
  page?: number
}

/** The query of the address that shows a view. */
export function viewAddress({ q, concern, page = 1 }: View): string {
  const parameters = new URLSearchParams({
    ...(q && { q: q.slice(0, MAX_SEARCH_LENGTH) }),
    ...(concern && { concern }),
    ...(page > 1 && { page: String(page) }),
  })
  return `?${parameters.toString()}`
}

export function useStaffCatalog(): { view: View; query: UseQueryResult<StaffCatalogPage> } {
  const api = useSessionApi()
  const [parameters] = useSearchParams()
  const { q, page = 1 } = parseFilters(parameters)
  const concern = PRODUCT_CONCERNS.find((each) => each === parameters.get("concern"))
  const offset = (page - 1) * DEFAULT_PAGE_SIZE
  const asked = { q, concern, limit: DEFAULT_PAGE_SIZE, offset } satisfies StaffCatalogQuery
  const query = useQuery({
    queryKey: [STAFF_CATALOG_KEY, asked],
    queryFn: () => api<StaffCatalogPage>(CATALOG_PATH, { query: asked }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  })
  return { view: { q, concern, page }, query }
}
