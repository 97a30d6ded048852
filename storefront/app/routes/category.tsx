import type { ReactNode } from "react"
import { localePath } from "#contract/language"
import { categoryPath } from "~/entities/shop/addresses"
import { pageHead, readShop } from "~/entities/shop/shop"
import { categoryList, listingHead, loadListing, type Listing } from "~/features/catalog/listing"
import { ListPage } from "~/features/catalog/product-list"
import { serverContext, throwNotFound } from "~/lib/loaders"
import type { Route } from "./+types/category"

export { revalidateUnlessChoosing as shouldRevalidate } from "~/entities/shop/addresses"

export async function loader({ context, params, url }: Route.LoaderArgs): Promise<Listing> {
  const server = context.get(serverContext)
  const { categories } = await readShop(server)
  const path = localePath(url.pathname, "en").toLowerCase().replace(/\/+$/, "")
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
