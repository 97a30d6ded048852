import type { Slide } from "#contract/shop"
import { browserApi, type Api } from "~/lib/api"
import type { Query } from "~/lib/use-loaded-query"

export async function fetchSlides(api: Api): Promise<Slide[]> {
  return (await api<{ images: Slide[] }>("/store/carousel")).images
}

export const slidesQuery: Query<Slide[]> = {
  queryKey: ["slides"],
  queryFn: () => fetchSlides(browserApi),
}
