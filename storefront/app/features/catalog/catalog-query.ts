import type { CatalogPage, CatalogQuery } from "#contract/catalog"
import { DEFAULT_PAGE_SIZE } from "#contract/limits"
import { browserApi, type Api } from "~/lib/api"
import type { Query } from "~/lib/use-loaded-query"
import { FACETS, filterParameters, type Facet, type Filters } from "./filters"

/** What a list holds before the shopper filters it. */
export type Scope = Pick<CatalogQuery, Facet | "mystery">

export type CatalogParameters = Partial<Record<keyof CatalogQuery, string | number | boolean>>

/** Filters narrow a list's scope, and can't reach outside it. */
export function catalogParameters(scope: Scope, filters: Filters): CatalogParameters {
  const narrowed: Filters = { ...filters, page: undefined }
  for (const facet of FACETS) {
    const allowed: string[] | undefined = scope[facet]
    if (!allowed) continue
    const chosen = filters[facet].filter((value) => allowed.includes(value))
    narrowed[facet] = chosen.length > 0 ? chosen : allowed
  }
  return {
    ...Object.fromEntries(filterParameters(narrowed)),
    mystery: scope.mystery,
    limit: DEFAULT_PAGE_SIZE,
    offset: ((filters.page ?? 1) - 1) * DEFAULT_PAGE_SIZE,
  }
}

export function fetchCatalog(
  api: Api,
  query: CatalogParameters,
  signal?: AbortSignal,
): Promise<CatalogPage> {
  return api("/store/catalog", { query, signal })
}

export function catalogQuery(query: CatalogParameters): Query<CatalogPage> {
  return {
    queryKey: ["catalog", query],
    queryFn: ({ signal }) => fetchCatalog(browserApi, query, signal),
  }
}
