import type { ReactNode } from "react"
import { t } from "#contract/language"
import type { PriceDrop } from "#contract/price-history"
import { fetchDrops } from "~/entities/product/queries"
import { PRICE_DROPS_PATH } from "~/entities/shop/addresses"
import { pageHead, readShop } from "~/entities/shop/shop"
import { DropsPage } from "~/features/catalog/drops-page"
import { serverContext, throwNotFound } from "~/lib/loaders"
import type { Route } from "./+types/price-drops"

export { revalidateUnlessChoosing as shouldRevalidate } from "~/entities/shop/addresses"

export async function loader({ context }: Route.LoaderArgs): Promise<PriceDrop[]> {
  const server = context.get(serverContext)
  if (!(await readShop(server)).price_history) throwNotFound()
  return fetchDrops(server.readCached)
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  return pageHead(matches, {
    title: t("Price Drops"),
    description: t("What costs less today than it did."),
    path: PRICE_DROPS_PATH,
    image: loaderData[0]?.product.images[0],
  })
}

export default function PriceDrops({ loaderData }: Route.ComponentProps): ReactNode {
  return <DropsPage drops={loaderData} />
}
