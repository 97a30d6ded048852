import type { QueryClient } from "@tanstack/react-query"
import { doubtCachedPages } from "~/lib/use-loaded-query"

const SHOWN_TO_SHOPPERS = ["catalog", "product", "shop", "slides"]

/** Makes a save show at once, where a cached page would take a moment to follow. */
export function refreshShop(client: QueryClient): Promise<void> {
  doubtCachedPages()
  return client.invalidateQueries({
    predicate: ({ queryKey }) => SHOWN_TO_SHOPPERS.includes(String(queryKey[0])),
  })
}
