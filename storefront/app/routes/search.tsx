import type { ReactNode } from "react"
import { t } from "#contract/language"
import { pageHead } from "~/entities/shop/shop"
import { listingHead, loadListing, SEARCH_LIST, type Listing } from "~/features/catalog/listing"
import { ListPage } from "~/features/catalog/product-list"
import { SearchReading } from "~/features/catalog/search-reading"
import { useEmptySearchNote } from "~/features/search/suggestions"
import { serverContext } from "~/lib/loaders"
import type { Route } from "./+types/search"

export { revalidateUnlessChoosing as shouldRevalidate } from "~/entities/shop/addresses"

export function loader({ context, url }: Route.LoaderArgs): Promise<Listing> {
  return loadListing(context.get(serverContext).api, SEARCH_LIST, url)
}

function titleOf({ filters }: Listing): string {
  return filters.q ? t("Results for “{q}”", { q: filters.q }) : t("All Products")
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  return pageHead(matches, { ...listingHead(loaderData, titleOf(loaderData)), noindex: true })
}

export default function Search({ loaderData }: Route.ComponentProps): ReactNode {
  const { filters, results } = loaderData
  useEmptySearchNote(results.count === 0 || results.left_out.length > 0 ? filters.q : undefined)
  return (
    <ListPage listing={loaderData} title={titleOf(loaderData)}>
      <SearchReading {...loaderData} />
    </ListPage>
  )
}
