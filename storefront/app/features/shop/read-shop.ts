import type { Shop } from "#contract/shop"
import { throwPageError } from "~/lib/page-error"
import type { ServerContext } from "~/lib/server-context"

/** For loaders. However many of them ask, the backend is asked once for each change. */
export async function readShop({ readCached }: ServerContext): Promise<Shop> {
  return (await readCached<{ shop: Shop }>("/store/shop").catch(throwPageError)).shop
}
