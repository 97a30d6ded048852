import type { ReactNode } from "react"
import type { ShouldRevalidateFunctionArgs } from "react-router"
import { t } from "#contract/language"
import type { Product } from "#contract/product"
import { fetchProduct } from "~/entities/product/queries"
import { comparePath } from "~/entities/shop/addresses"
import { pageHead } from "~/entities/shop/shop"
import { columnsOf, handlesIn, picksIn } from "~/features/compare/columns"
import { ComparePage } from "~/features/compare/compare-page"
import { statusOf } from "~/lib/api"
import { serverContext, throwPageError } from "~/lib/loaders"
import type { Route } from "./+types/compare"

export async function loader({ context, url }: Route.LoaderArgs): Promise<Map<string, Product>> {
  const { api } = context.get(serverContext)
  const found = new Map<string, Product>()
  await Promise.all(
    handlesIn(url.searchParams).map(async (handle) => {
      try {
        found.set(handle, await fetchProduct(api, handle))
      } catch (error) {
        if (statusOf(error) !== 404) throwPageError(error)
      }
    }),
  )
  return found
}

/** Choosing a configuration, or removing a phone, needs nothing that isn't here. */
export function shouldRevalidate({
  currentUrl,
  nextUrl,
  defaultShouldRevalidate,
}: ShouldRevalidateFunctionArgs): boolean {
  if (currentUrl.search === nextUrl.search) return defaultShouldRevalidate
  const here = handlesIn(currentUrl.searchParams)
  return handlesIn(nextUrl.searchParams).some((handle) => !here.includes(handle))
}

export function meta({ matches, loaderData, location }: Route.MetaArgs): Route.MetaDescriptors {
  const picks = picksIn(new URLSearchParams(location.search))
  const products = columnsOf(picks, loaderData).map(({ product }) => product)
  return pageHead(matches, {
    title:
      products.length > 1
        ? products.map(({ title }) => title).join(` ${t("vs")} `)
        : t("Compare phones"),
    description: t("Prices and specifications, side by side."),
    path: comparePath(picks),
    image: products[0]?.images[0],
    noindex: true,
  })
}

export default function Compare({ loaderData }: Route.ComponentProps): ReactNode {
  return <ComparePage found={loaderData} />
}
