import type { CatalogParameters } from "#contract/calls"
import type { CatalogPage, CatalogQuery } from "#contract/catalog"
import type { PriceDrop } from "#contract/price-history"
import type { Product } from "#contract/product"
import type { Suggestions } from "#contract/suggestions"
import { browserApi, type Api } from "~/lib/api"
import { throwPageError } from "~/lib/loaders"
import type { Query } from "~/lib/use-loaded-query"

export async function fetchProduct(api: Api, handle: string): Promise<Product> {
  const { product } = await api("GET /store/catalog/{handle}", { params: { handle } })
  return product
}

export function productQuery(handle: string): Query<Product> {
  return { queryKey: ["product", handle], queryFn: () => fetchProduct(browserApi, handle) }
}

/** What a list holds before the shopper filters it. */
export type Scope = Pick<CatalogQuery, Facet | "mystery">

export function fetchCatalog(
  api: Api,
  query: CatalogParameters,
  signal?: AbortSignal,
): Promise<CatalogPage> {
  return api("GET /store/catalog", { query, signal })
}

export function catalogQuery(query: CatalogParameters): Query<CatalogPage> {
  return {
    queryKey: ["catalog", query],
    queryFn: ({ signal }) => fetchCatalog(browserApi, query, signal),
  }
}

export function fetchSuggestions(api: Api, handles: string[]): Promise<Suggestions> {
  return api("GET /store/suggestions", { query: { for: handles.join() } })
}

export function suggestionsQuery(handles: string[]): Query<Suggestions> {
  return {
    queryKey: ["suggestions", handles],
    queryFn: () => fetchSuggestions(browserApi, handles),
  }
}

export async function fetchDrops(api: Api): Promise<PriceDrop[]> {
  return (await api("GET /store/price-drops").catch(throwPageError)).drops
}

export const FACETS = ["category", "brand", "ram", "storage", "condition", "pta"] as const

export type Facet = (typeof FACETS)[number]
