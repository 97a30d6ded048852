import type { ReactNode } from "react"
import { pageHead, readShop } from "~/entities/shop/shop"
import { brandList, listingHead, loadListing, type Listing } from "~/features/catalog/listing"
import { ListPage } from "~/features/catalog/product-list"
import { serverContext, throwNotFound } from "~/lib/loaders"
import type { Route } from "./+types/brand"

export { revalidateUnlessChoosing as shouldRevalidate } from "~/entities/shop/addresses"

export async function loader({ context, params, url }: Route.LoaderArgs): Promise<Listing> {
  const server = context.get(serverContext)
  const { brands } = await readShop(server)
  const brand = brands.find(({ handle }) => handle === params.brand) ?? throwNotFound()
  return loadListing(server.api, brandList(brand), url)
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  return pageHead(matches, listingHead(loaderData))
}

export default function Brand({ loaderData }: Route.ComponentProps): ReactNode {
  return <ListPage listing={loaderData} />
}
