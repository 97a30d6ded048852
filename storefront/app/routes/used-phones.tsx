import type { ReactNode } from "react"
import { ListPage } from "~/features/catalog/list-page"
import { loadListing, type Listing } from "~/features/catalog/listing"
import { listingHead } from "~/features/catalog/listing-head"
import { USED_PHONES_LIST } from "~/features/catalog/lists"
import { pageHead } from "~/features/shop/page-head"
import { serverContext } from "~/lib/server-context"
import type { Route } from "./+types/used-phones"

export { revalidateUnlessChoosing as shouldRevalidate } from "~/features/product/dialog-address"

export function loader({ context, url }: Route.LoaderArgs): Promise<Listing> {
  return loadListing(context.get(serverContext).api, USED_PHONES_LIST, url)
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  return pageHead(matches, listingHead(loaderData))
}

export default function UsedPhones({ loaderData }: Route.ComponentProps): ReactNode {
  return <ListPage listing={loaderData} />
}
