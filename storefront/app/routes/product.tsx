import type { ReactNode } from "react"
import { data, isRouteErrorResponse, redirect } from "react-router"
import { t } from "#contract/language"
import type { Product } from "#contract/product"
import type { Review } from "#contract/reviews"
import type { Suggestion, Suggestions } from "#contract/suggestions"
import {
  fetchProduct,
  fetchSuggestions,
  productQuery,
  suggestionsQuery,
} from "~/entities/product/queries"
import { pageHead } from "~/entities/shop/shop"
import { GoneProduct } from "~/features/products/gone-product"
import { fetchOthers } from "~/features/products/others.server"
import { productHead, ProductPage } from "~/features/products/product-page"
import { statusOf } from "~/lib/api"
import { serverContext, throwPageError } from "~/lib/loaders"
import { useLoadedQuery } from "~/lib/use-loaded-query"
import { ErrorPage } from "./layout/error-page"
import type { Route } from "./+types/product"

export { revalidateUnlessChoosing as shouldRevalidate } from "~/entities/shop/addresses"

interface ProductData {
  product: Product
  suggestions: Suggestions
  /** The newest, for search engines. */
  reviews: Review[]
}

export async function loader({ context, params, url }: Route.LoaderArgs): Promise<ProductData> {
  const { api } = context.get(serverContext)
  const product = await fetchProduct(api, params.handle).catch(async (error: unknown) => {
    if (statusOf(error) !== 404) throwPageError(error)
    throw data(
      { others: await fetchOthers(api, params.handle).catch(throwPageError) },
      { status: 404 },
    )
  })
  if (product.handle === params.handle) {
    const query = { product: product.handle, limit: 5 }
    const [suggestions, reviewed] = await Promise.all([
      fetchSuggestions(api, [product.handle]),
      product.rating && api("GET /store/reviews", { query }),
    ]).catch(throwPageError)
    return { product, suggestions, reviews: reviewed?.reviews ?? [] }
  }
  // Not a permanent one: browsers would go round in circles if the handle were changed back.
  throw redirect(`/products/${encodeURIComponent(product.handle)}${url.search}`)
}

export function meta({ matches, loaderData, location }: Route.MetaArgs): Route.MetaDescriptors {
  if (!loaderData)
    return [{ title: t("Product not available") }, { name: "robots", content: "noindex" }]
  const variantId = new URLSearchParams(location.search).get("variant")
  return pageHead(matches, productHead(loaderData.product, variantId))
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  const { others } = ((isRouteErrorResponse(error) && error.data) || {}) as {
    others?: Suggestion[]
  }
  return others ? <GoneProduct others={others} /> : <ErrorPage error={error} />
}

export default function ProductRoute({ loaderData }: Route.ComponentProps): ReactNode {
  const { handle } = loaderData.product
  const product = useLoadedQuery(productQuery(handle), loaderData.product)
  const suggestions = useLoadedQuery(suggestionsQuery([handle]), loaderData.suggestions)
  return <ProductPage key={product.id} product={product} suggestions={suggestions} />
}
