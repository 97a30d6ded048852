import type { ReactNode } from "react"
import { ListPage } from "~/features/catalog/list-page"
import { loadListing, type Listing } from "~/features/catalog/listing"
import { listingHead } from "~/features/catalog/listing-head"
import { brandList } from "~/features/catalog/lists"
import { pageHead } from "~/features/shop/page-head"
import { readShop } from "~/features/shop/read-shop"
import { throwNotFound } from "~/lib/page-error"
import { serverContext } from "~/lib/server-context"
import type { Route } from "./+types/brand"

export { revalidateUnlessChoosing as shouldRevalidate } from "~/features/product/dialog-address"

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
