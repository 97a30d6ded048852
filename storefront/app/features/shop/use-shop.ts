import type { Shop } from "#contract/shop"
import { useQuery } from "@tanstack/react-query"
import { useRouteLoaderData } from "react-router"
import { browserApi } from "~/lib/api"
import type { Site } from "~/lib/site"
import type { Query } from "~/lib/use-loaded-query"

export interface RootData {
  shop: Shop
  site: Site
}

export const shopQuery: Query<Shop> = {
  queryKey: ["shop"],
  queryFn: async ({ signal }) => (await browserApi<{ shop: Shop }>("/store/shop", { signal })).shop,
}

export function useShop(): Shop {
  const root = useRouteLoaderData<RootData>("root")
  if (!root) throw new Error("useShop() needs the root route's data.")
  return useQuery({ ...shopQuery, initialData: root.shop, refetchOnMount: false }).data
}
