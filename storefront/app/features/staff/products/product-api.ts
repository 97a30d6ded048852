import type { SavedProduct, StaffCatalogPage, StaffCatalogQuery } from "#contract/product-form"
import type { FetchArgs } from "@medusajs/js-sdk"
import { keepPreviousData, useQuery, type UseQueryResult } from "@tanstack/react-query"
import { useSessionApi } from "~/features/account/session/use-session-api"
import type { Api } from "~/lib/api"
import { useStaffQuery } from "../use-staff-query"

const CATALOG_PATH = "/admin/catalog"
export const STAFF_CATALOG_KEY = "staff-catalog"

export async function callCatalog(api: Api, id?: string, init?: FetchArgs): Promise<SavedProduct> {
  const path = id ? `${CATALOG_PATH}/${encodeURIComponent(id)}` : CATALOG_PATH
  return (await api<{ product: SavedProduct }>(path, init)).product
}

/** Read afresh for each dialog, and not again under the owner's hands. */
export function useSavedProduct(id: string | undefined): UseQueryResult<SavedProduct> {
  const api = useSessionApi()
  return useQuery({
    queryKey: ["saved-product", id],
    queryFn: () => callCatalog(api, id),
    enabled: id !== undefined,
    staleTime: Infinity,
    gcTime: 0,
  })
}

/** As an address has it, with commas between the ids. */
type Asked = Omit<StaffCatalogQuery, "id"> & { id?: string }

/** Hidden products too. */
export function useStaffCatalog(query: Asked): UseQueryResult<StaffCatalogPage> {
  return useStaffQuery<StaffCatalogPage>({
    queryKey: [STAFF_CATALOG_KEY, query],
    path: CATALOG_PATH,
    query,
    placeholderData: keepPreviousData,
  })
}
