import type { ReactNode } from "react"
import { pageHead } from "~/entities/shop/shop"
import {
  listingHead,
  loadListing,
  USED_PHONES_LIST,
  type Listing,
} from "~/features/catalog/listing"
import { ListPage } from "~/features/catalog/product-list"
import { serverContext } from "~/lib/loaders"
import type { Route } from "./+types/used-phones"

export { revalidateUnlessChoosing as shouldRevalidate } from "~/entities/shop/addresses"

export function loader({ context, url }: Route.LoaderArgs): Promise<Listing> {
  return loadListing(context.get(serverContext).api, USED_PHONES_LIST, url)
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  return pageHead(matches, listingHead(loaderData))
}

export default function UsedPhones({ loaderData }: Route.ComponentProps): ReactNode {
  return <ListPage listing={loaderData} />
}
