import type { CatalogPage } from "#contract/catalog"
import { DEFAULT_PAGE_SIZE } from "#contract/limits"
import { redirect } from "react-router"
import type { Api } from "~/lib/api"
import { throwPageError } from "~/lib/page-error"
import { catalogParameters, fetchCatalog } from "./catalog-query"
import { listAddress, parseFilters, type Filters } from "./filters"
import type { List } from "./lists"

/** One page of a list, as its address asks for it. */
export interface Listing {
  list: List
  filters: Filters
  results: CatalogPage
}

export function countPages(results: CatalogPage): number {
  return Math.max(1, Math.ceil(results.count / DEFAULT_PAGE_SIZE))
}

export async function loadListing(api: Api, list: List, url: URL): Promise<Listing> {
  const filters = parseFilters(url.searchParams)
  const query = catalogParameters(list.scope, filters)
  const results = await fetchCatalog(api, query).catch(throwPageError)
  const lastPage = countPages(results)
  // A link to a late page outlives the products that filled it.
  if ((filters.page ?? 1) > lastPage) {
    throw redirect(listAddress(list.path, filters, { page: lastPage }))
  }
  return { list, filters, results }
}
