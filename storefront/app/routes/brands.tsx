import { BRAND_NAMES } from "#contract/taxonomy"
import { BRAND_PICKER_PATH } from "~/features/shop/addresses"
import { pageHead } from "~/features/shop/page-head"
import { fetchSlides } from "~/features/carousel/slides-query"
import { throwPageError } from "~/lib/page-error"
import { serverContext } from "~/lib/server-context"
import type { Route } from "./+types/brands"

export { BrandPicker as default } from "~/features/catalog/brands/brand-picker"
export { revalidateUnlessChoosing as shouldRevalidate } from "~/features/product/dialog-address"

export async function loader({ context }: Route.LoaderArgs): Promise<{ image?: string }> {
  const slides = await fetchSlides(context.get(serverContext).readCached).catch(throwPageError)
  return { image: slides[0]?.image_url }
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  return pageHead(matches, {
    title: "Phones by brand",
    description: `Prices of ${Object.values(BRAND_NAMES).join(", ")} phones.`,
    path: BRAND_PICKER_PATH,
    image: loaderData.image,
  })
}
