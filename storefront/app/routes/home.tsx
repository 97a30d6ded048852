import { Activity, type ReactNode } from "react"
import { t } from "#contract/language"
import type { Slide } from "#contract/shop"
import type { Highlights } from "#contract/suggestions"
import { fetchDrops } from "~/entities/product/queries"
import { SuggestionRow } from "~/entities/product/suggestion-row"
import { useStaffControls } from "~/entities/session/staff-controls"
import { pageHead } from "~/entities/shop/shop"
import { Carousel, fetchSlides } from "~/features/carousel/carousel"
import {
  Assurances,
  DepartmentLinks,
  fetchHighlights,
  MoreHighlights,
  useHighlights,
} from "~/features/catalog/highlights"
import { HOME_LIST, listingHead, loadListing, type Listing } from "~/features/catalog/listing"
import { ProductList } from "~/features/catalog/product-list"
import { serverContext, throwPageError } from "~/lib/loaders"
import { Container } from "~/ui/page"
import type { Route } from "./+types/home"

export { revalidateUnlessChoosing as shouldRevalidate } from "~/entities/shop/addresses"

interface HomeData {
  listing: Listing
  slides: Slide[]
  highlights: Highlights
  hasDrops: boolean
}

export async function loader({ context, url }: Route.LoaderArgs): Promise<HomeData> {
  const { api, readCached } = context.get(serverContext)
  const [listing, slides, highlights, drops] = await Promise.all([
    loadListing(api, HOME_LIST, url),
    fetchSlides(readCached).catch(throwPageError),
    fetchHighlights(readCached).catch(throwPageError),
    fetchDrops(readCached),
  ])
  return { listing, slides, highlights, hasDrops: drops.length > 0 }
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  const name = t("{shop}: phones and accessories", { shop: matches[0].loaderData.shop.name })
  const head = listingHead(loaderData.listing, name)
  return pageHead(matches, { ...head, image: loaderData.slides[0]?.image_url ?? head.image })
}

export default function Home({ loaderData }: Route.ComponentProps): ReactNode {
  const { listing, slides, hasDrops } = loaderData
  const highlights = useHighlights(loaderData.highlights)
  const staff = useStaffControls()
  // Past the first page the shopper is reading the list, which then starts at the top.
  const front = (listing.filters.page ?? 1) === 1
  return (
    <Container className="pt-2 md:pt-6">
      {front && (
        <div className="mb-8 md:mb-12">
          {staff && <staff.FirstRun />}
          <div className="grid grid-cols-1 gap-x-5 lg:grid-cols-3">
            <div className="lg:col-span-2">
              <Activity>
                <Carousel slides={slides} />
              </Activity>
            </div>
            <div className="col-span-full">
              <SuggestionRow
                title={t("Just in")}
                heading="h2"
                suggestions={highlights.latest}
                leads
              />
              <DepartmentLinks />
            </div>
            <Assurances
              className={
                slides.length > 0
                  ? "max-lg:mt-4 lg:col-start-3 lg:row-start-1 lg:mb-8"
                  : "col-span-full mt-4"
              }
            />
          </div>
          <Activity>
            <MoreHighlights {...highlights} hasDrops={hasDrops} />
          </Activity>
        </div>
      )}
      <h1 className="mb-3 text-xl font-semibold tracking-tight md:mb-4 md:text-3xl">
        {t("All Products")}
      </h1>
      <h2 className="sr-only">{t("Products")}</h2>
      <Activity>
        <ProductList listing={listing} inSight={front ? 0 : undefined} />
      </Activity>
    </Container>
  )
}
