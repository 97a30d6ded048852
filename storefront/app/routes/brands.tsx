import { t } from "#contract/language"
import { BRAND_NAMES } from "#contract/taxonomy"
import { BRAND_PICKER_PATH } from "~/entities/shop/addresses"
import { pageHead } from "~/entities/shop/shop"
import { fetchSlides } from "~/features/carousel/carousel"
import { serverContext, throwPageError } from "~/lib/loaders"
import type { Route } from "./+types/brands"

export { BrandPicker as default } from "~/features/catalog/brand-picker"
export { revalidateUnlessChoosing as shouldRevalidate } from "~/entities/shop/addresses"

export async function loader({ context }: Route.LoaderArgs): Promise<{ image?: string }> {
  const slides = await fetchSlides(context.get(serverContext).readCached).catch(throwPageError)
  return { image: slides[0]?.image_url }
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  return pageHead(matches, {
    title: t("Phones by brand"),
    description: t("Prices of {list} phones.", { list: Object.values(BRAND_NAMES).join(", ") }),
    path: BRAND_PICKER_PATH,
    image: loaderData.image,
  })
}
