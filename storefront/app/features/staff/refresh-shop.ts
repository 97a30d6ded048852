import type { QueryClient } from "@tanstack/react-query"
import { doubtCachedPages } from "~/lib/use-loaded-query"
import { ALERTS_KEY } from "./demand/use-demand"

const SHOWN_TO_SHOPPERS = ["catalog", "product", "shop", "slides", "suggestions", "price-history"]

/** Makes a save show at once, where a cached page would take a moment to follow. */
export function refreshShop(client: QueryClient): Promise<void> {
  doubtCachedPages()
  void client.invalidateQueries({ queryKey: [ALERTS_KEY] })
  return client.invalidateQueries({
    predicate: ({ queryKey }) => SHOWN_TO_SHOPPERS.includes(String(queryKey[0])),
  })
}
