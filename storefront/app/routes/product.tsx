import type { Product } from "#contract/product"
import type { ReactNode } from "react"
import { productHead } from "~/features/product/product-head"
import { ProductPage } from "~/features/product/product-page"
import { fetchProduct, productQuery } from "~/features/shop/product-query"
import { pageHead } from "~/features/shop/page-head"
import { throwPageError } from "~/lib/page-error"
import { serverContext } from "~/lib/server-context"
import { useLoadedQuery } from "~/lib/use-loaded-query"
import type { Route } from "./+types/product"

export { revalidateUnlessChoosing as shouldRevalidate } from "~/features/product/dialog-address"

export function loader({ context, params }: Route.LoaderArgs): Promise<Product> {
  return fetchProduct(context.get(serverContext).api, params.handle).catch(throwPageError)
}

export function meta({ matches, loaderData, location }: Route.MetaArgs): Route.MetaDescriptors {
  const variantId = new URLSearchParams(location.search).get("variant")
  return pageHead(matches, productHead(loaderData, variantId))
}

export default function ProductRoute({ loaderData }: Route.ComponentProps): ReactNode {
  const product = useLoadedQuery(productQuery(loaderData.handle), loaderData)
  return <ProductPage key={product.id} product={product} />
}
