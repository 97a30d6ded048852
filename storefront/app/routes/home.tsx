import type { ReactNode } from "react"
import type { Slide } from "#contract/shop"
import { fetchDrops } from "~/entities/product/queries"
import { useStaffControls } from "~/entities/session/staff-controls"
import { pageHead } from "~/entities/shop/shop"
import { Carousel, fetchSlides } from "~/features/carousel/carousel"
import { BudgetLinks, DepartmentLinks, DropsLink } from "~/features/catalog/links"
import { HOME_LIST, listingHead, loadListing, type Listing } from "~/features/catalog/listing"
import { ProductList } from "~/features/catalog/product-list"
import { serverContext, throwPageError } from "~/lib/loaders"
import { Container } from "~/ui/page"
import type { Route } from "./+types/home"

export { revalidateUnlessChoosing as shouldRevalidate } from "~/entities/shop/addresses"

interface HomeData {
  listing: Listing
  slides: Slide[]
  hasDrops: boolean
}

export async function loader({ context, url }: Route.LoaderArgs): Promise<HomeData> {
  const { api, readCached } = context.get(serverContext)
  const [listing, slides, drops] = await Promise.all([
    loadListing(api, HOME_LIST, url),
    fetchSlides(readCached).catch(throwPageError),
    fetchDrops(readCached),
  ])
  return { listing, slides, hasDrops: drops.length > 0 }
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  const name = `${matches[0].loaderData.shop.name}: phones and accessories`
  const head = listingHead(loaderData.listing, name)
  return pageHead(matches, { ...head, image: loaderData.slides[0]?.image_url ?? head.image })
}

export default function Home({ loaderData }: Route.ComponentProps): ReactNode {
  const { listing, slides, hasDrops } = loaderData
  const staff = useStaffControls()
  // Past the first page the shopper is reading the list, which then starts at the top.
  const front = (listing.filters.page ?? 1) === 1
  return (
    <Container className="pt-3 md:pt-6">
      {front && (
        <div className="mb-5 grid grid-cols-1 gap-2 md:mb-8">
          {staff && <staff.FirstRun />}
          <Carousel slides={slides} />
          <DepartmentLinks />
          {listing.results.count > 0 && <BudgetLinks label="Phones" />}
          {hasDrops && <DropsLink />}
        </div>
      )}
      <h1 className="mb-3 text-xl font-semibold tracking-tight md:mb-4 md:text-3xl">
        All Products
      </h1>
      <h2 className="sr-only">Products</h2>
      <ProductList listing={listing} />
    </Container>
  )
}
