import { useQuery } from "@tanstack/react-query"
import { useRouteLoaderData, type MetaDescriptor } from "react-router"
import type { Shop } from "#contract/shop"
import { browserApi } from "~/lib/api"
import { headTags, type Page } from "~/lib/head-tags"
import { throwPageError, type ServerContext } from "~/lib/loaders"
import type { Site } from "~/lib/site"
import type { Query } from "~/lib/use-loaded-query"

export interface RootData {
  shop: Shop
  site: Site
}

export const shopQuery: Query<Shop> = {
  queryKey: ["shop"],
  queryFn: async ({ signal }) => (await browserApi("GET /store/shop", { signal })).shop,
}

export function useShop(): Shop {
  const root = useRouteLoaderData<RootData>("root")
  if (!root) throw new Error("useShop() needs the root route's data.")
  return useQuery({ ...shopQuery, initialData: root.shop, refetchOnMount: false }).data
}

/** For loaders. However many of them ask, the backend is asked once for each change. */
export async function readShop({ readCached }: ServerContext): Promise<Shop> {
  return (await readCached("GET /store/shop").catch(throwPageError)).shop
}

type Matches = readonly [{ loaderData: RootData | undefined }, ...unknown[]]

/** For a route's `meta`: `pageHead(matches, { title, description, path })`. */
export function pageHead([{ loaderData: root }]: Matches, page: Page): MetaDescriptor[] {
  return root ? headTags(root.site, root.shop, page) : [{ title: page.title }]
}
