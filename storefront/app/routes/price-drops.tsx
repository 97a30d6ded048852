import type { PriceDrop } from "#contract/price-history"
import type { ReactNode } from "react"
import { DropsPage } from "~/features/price-history/drops-page"
import { fetchDrops } from "~/features/price-history/fetch-drops"
import { PRICE_DROPS_PATH } from "~/features/shop/addresses"
import { pageHead } from "~/features/shop/page-head"
import { readShop } from "~/features/shop/read-shop"
import { throwNotFound } from "~/lib/page-error"
import { serverContext } from "~/lib/server-context"
import type { Route } from "./+types/price-drops"

export { revalidateUnlessChoosing as shouldRevalidate } from "~/features/product/dialog-address"

export async function loader({ context }: Route.LoaderArgs): Promise<PriceDrop[]> {
  const server = context.get(serverContext)
  if (!(await readShop(server)).price_history) throwNotFound()
  return fetchDrops(server.readCached)
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  return pageHead(matches, {
    title: "Price Drops",
    description: "What costs less today than it did.",
    path: PRICE_DROPS_PATH,
    image: loaderData[0]?.product.images[0],
  })
}

export default function PriceDrops({ loaderData }: Route.ComponentProps): ReactNode {
  return <DropsPage drops={loaderData} />
}
