import type { ReactNode } from "react"
import { redirect } from "react-router"
import type { Product } from "#contract/product"
import type { Suggestions } from "#contract/suggestions"
import {
  fetchProduct,
  fetchSuggestions,
  productQuery,
  suggestionsQuery,
} from "~/entities/product/queries"
import { pageHead } from "~/entities/shop/shop"
import { productHead, ProductPage } from "~/features/products/product-page"
import { serverContext, throwPageError } from "~/lib/loaders"
import { useLoadedQuery } from "~/lib/use-loaded-query"
import type { Route } from "./+types/product"

export { revalidateUnlessChoosing as shouldRevalidate } from "~/entities/shop/addresses"

interface ProductData {
  product: Product
  suggestions: Suggestions
}

export async function loader({ context, params, url }: Route.LoaderArgs): Promise<ProductData> {
  const { api } = context.get(serverContext)
  const product = await fetchProduct(api, params.handle).catch(throwPageError)
  if (product.handle === params.handle) {
    const suggestions = await fetchSuggestions(api, [product.handle]).catch(throwPageError)
    return { product, suggestions }
  }
  // Not a permanent one: browsers would go round in circles if the handle were changed back.
  throw redirect(`/products/${encodeURIComponent(product.handle)}${url.search}`)
}

export function meta({ matches, loaderData, location }: Route.MetaArgs): Route.MetaDescriptors {
  const variantId = new URLSearchParams(location.search).get("variant")
  return pageHead(matches, productHead(loaderData.product, variantId))
}

export default function ProductRoute({ loaderData }: Route.ComponentProps): ReactNode {
  const { handle } = loaderData.product
  const product = useLoadedQuery(productQuery(handle), loaderData.product)
  const suggestions = useLoadedQuery(suggestionsQuery([handle]), loaderData.suggestions)
  return <ProductPage key={product.id} product={product} suggestions={suggestions} />
}
