import type { Product } from "#contract/product"
import type { ReactNode } from "react"
import { redirect } from "react-router"
import { productHead } from "~/features/product/product-head"
import { ProductPage } from "~/features/product/product-page"
import { fetchProduct, productQuery } from "~/features/shop/product-query"
import { pageHead } from "~/features/shop/page-head"
import { throwPageError } from "~/lib/page-error"
import { serverContext } from "~/lib/server-context"
import { useLoadedQuery } from "~/lib/use-loaded-query"
import type { Route } from "./+types/product"

export { revalidateUnlessChoosing as shouldRevalidate } from "~/features/product/dialog-address"

export async function loader({ context, params, url }: Route.LoaderArgs): Promise<Product> {
  const { api } = context.get(serverContext)
  const product = await fetchProduct(api, params.handle).catch(throwPageError)
  if (product.handle === params.handle) return product
  // Not a permanent one: browsers would go round in circles if the handle were changed back.
  throw redirect(`/products/${encodeURIComponent(product.handle)}${url.search}`)
}

export function meta({ matches, loaderData, location }: Route.MetaArgs): Route.MetaDescriptors {
  const variantId = new URLSearchParams(location.search).get("variant")
  return pageHead(matches, productHead(loaderData, variantId))
}

export default function ProductRoute({ loaderData }: Route.ComponentProps): ReactNode {
  const product = useLoadedQuery(productQuery(loaderData.handle), loaderData)
  return <ProductPage key={product.id} product={product} />
}
