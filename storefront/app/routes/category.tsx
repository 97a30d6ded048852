import type { ReactNode } from "react"
import { ListPage } from "~/features/catalog/list-page"
import { loadListing, type Listing } from "~/features/catalog/listing"
import { listingHead } from "~/features/catalog/listing-head"
import { categoryList } from "~/features/catalog/lists"
import { categoryPath } from "~/features/shop/addresses"
import { pageHead } from "~/features/shop/page-head"
import { readShop } from "~/features/shop/read-shop"
import { throwNotFound } from "~/lib/page-error"
import { serverContext } from "~/lib/server-context"
import type { Route } from "./+types/category"

export { revalidateUnlessChoosing as shouldRevalidate } from "~/features/product/dialog-address"

export async function loader({ context, params, url }: Route.LoaderArgs): Promise<Listing> {
  const server = context.get(serverContext)
  const { categories } = await readShop(server)
  const path = url.pathname.toLowerCase().replace(/\/+$/, "")
  const category =
    categories.find(({ handle }) => handle === params.handle || categoryPath(handle) === path) ??
    throwNotFound()
  return loadListing(server.api, categoryList(category), url)
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  return pageHead(matches, listingHead(loaderData))
}

export default function Category({ loaderData }: Route.ComponentProps): ReactNode {
  return <ListPage listing={loaderData} />
}
