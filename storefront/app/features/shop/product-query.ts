import type { Product } from "#contract/product"
import { browserApi, type Api } from "~/lib/api"
import type { Query } from "~/lib/use-loaded-query"

export async function fetchProduct(api: Api, handle: string): Promise<Product> {
  const { product } = await api<{ product: Product }>(
    `/store/catalog/${encodeURIComponent(handle)}`,
  )
  return product
}

export function productQuery(handle: string): Query<Product> {
  return { queryKey: ["product", handle], queryFn: () => fetchProduct(browserApi, handle) }
}
