import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query"
import { useEffect, useEffectEvent, type ReactNode } from "react"
import type { Input } from "#contract/calls"
import type { ProductForm, SavedProduct, StaffCatalogPage } from "#contract/product-form"
import { useAttemptingApi, useSessionApi } from "~/entities/session/api"
import { statusOf, type Api } from "~/lib/api"
import { LoadStatus, refreshShop, useStaffQuery } from "~/staff/queries"

export const STAFF_CATALOG_KEY = "staff-catalog"

export async function fetchSavedProduct(api: Api, id: string): Promise<SavedProduct> {
  return (await api("GET /admin/catalog/{id}", { params: { id } })).product
}

/** Read afresh for each dialog, and not again under the owner's hands. */
export function useSavedProduct(id: string | undefined): UseQueryResult<SavedProduct> {
  const api = useSessionApi()
  return useQuery({
    queryKey: ["saved-product", id],
    queryFn: () => fetchSavedProduct(api, id!),
    enabled: id !== undefined,
    staleTime: Infinity,
    gcTime: 0,
  })
}

/** Hidden products too. */
export function useStaffCatalog(
  query: Input<"GET /admin/catalog">["query"],
): UseQueryResult<StaffCatalogPage> {
  return useStaffQuery<StaffCatalogPage>({
    queryKey: [STAFF_CATALOG_KEY, query],
    read: (api) => api("GET /admin/catalog", { query }),
    placeholderData: keepPreviousData,
  })
}

/** Hidden ones count too. `true` until it is known not to. */
export function useHasProducts(): boolean {
  return useStaffCatalog({ limit: 1 }).data?.count !== 0
}

interface ProductChange<Answer, Input> {
  /** The product's id, or the name of a new one's draft. */
  subject: string
  send: (api: Api, input: Input) => Promise<Answer>
  onError: (error: Error, input: Input) => unknown
  onSuccess: (answer: Answer, input: Input) => void
  /** Runs after `onSuccess`, unless the dialog was left meanwhile. */
  onDone?: (answer: Answer) => void
}

/** A write that is under way once at most, and shows in every list as soon as it is made. */
export function useProductChange<Answer, Input = void>(
  change: ProductChange<Answer, Input>,
): { start: (input: Input) => void; busy: boolean; done: boolean } {
  const api = useAttemptingApi()
  const client = useQueryClient()
  const mutationKey = ["product-change", change.subject]
  const { mutate, data, isPending, isSuccess } = useMutation({
    mutationKey,
    mutationFn: (input: Input) => change.send(api, input),
    onError: change.onError,
    onSuccess(answer, input) {
      change.onSuccess(answer, input)
      void refreshShop(client)
      void client.invalidateQueries({ queryKey: [STAFF_CATALOG_KEY] })
    },
  })

  const finish = useEffectEvent((answer: Answer) => change.onDone?.(answer))
  useEffect(() => {
    if (isSuccess) finish(data)
  }, [isSuccess, data])

  return {
    start: (input) => client.isMutating({ mutationKey }) || mutate(input),
    busy: isPending,
    done: isSuccess,
  }
}

/** Stands in a dialog for a product that has not come. */
export function ProductLoading({ query }: { query: UseQueryResult }): ReactNode {
  return statusOf(query.error) === 404 ? (
    <p role="alert" className="py-8 text-center text-muted">
      This product no longer exists.
    </p>
  ) : (
    <LoadStatus of="the product" query={query} />
  )
}

/** Changes a product as it stands now. Nothing is sent if it is so already. */
export async function changeProduct(
  api: Api,
  id: string,
  change: (product: SavedProduct) => Partial<ProductForm>,
): Promise<void> {
  const product = await fetchSavedProduct(api, id)
  const body = { ...product, ...change(product) }
  if (JSON.stringify(body) !== JSON.stringify(product))
    await api("POST /admin/catalog/{id}", { params: { id }, body })
}
