import type { SavedProduct } from "#contract/product-form"
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query"
import { sdk } from "../parts/sdk"
import { formOf, type Edits } from "./edits"

/** Under the dashboard's own key, ours is read again whenever it edits the product. */
const keyOf = (id: string): string[] => ["products", "detail", id]

export function useProduct(id: string): UseQueryResult<SavedProduct> {
  return useQuery({
    queryKey: [...keyOf(id), "shop"],
    queryFn: async () =>
      (await sdk.client.fetch<{ product: SavedProduct }>(`/admin/catalog/${id}`)).product,
    staleTime: 0,
  })
}

export function useProductSave(product: SavedProduct): UseMutationResult<unknown, Error, Edits> {
  const client = useQueryClient()
  return useMutation({
    mutationFn: async (edits) =>
      sdk.client.fetch(`/admin/catalog/${product.id}`, {
        method: "POST",
        body: formOf(product, edits),
      }),
    // After a conflict too, so that saving again builds on what somebody else saved.
    onSettled: () => client.invalidateQueries({ queryKey: keyOf(product.id) }),
  })
}
