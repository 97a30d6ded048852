import type { ReactNode } from "react"
import { ListPage } from "~/features/catalog/list-page"
import { loadListing, type Listing } from "~/features/catalog/listing"
import { listingHead } from "~/features/catalog/listing-head"
import { SEARCH_LIST } from "~/features/catalog/lists"
import { useEmptySearchNote } from "~/features/search/use-empty-search-note"
import { pageHead } from "~/features/shop/page-head"
import { serverContext } from "~/lib/server-context"
import type { Route } from "./+types/search"

export { revalidateUnlessChoosing as shouldRevalidate } from "~/features/product/dialog-address"

export function loader({ context, url }: Route.LoaderArgs): Promise<Listing> {
  return loadListing(context.get(serverContext).api, SEARCH_LIST, url)
}

function titleOf({ filters }: Listing): string {
  return filters.q ? `Results for “${filters.q}”` : "All Products"
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  return pageHead(matches, { ...listingHead(loaderData, titleOf(loaderData)), noindex: true })
}

export default function Search({ loaderData }: Route.ComponentProps): ReactNode {
  const { filters, results } = loaderData
  useEmptySearchNote(results.count === 0 ? filters.q : undefined)
  return <ListPage listing={loaderData} title={titleOf(loaderData)} />
}
