import { PackageOpen, SearchX } from "lucide-react"
import { useState, type ReactNode } from "react"
import { t } from "#contract/language"
import { DEFAULT_PAGE_SIZE } from "#contract/limits"
import { ProductCard } from "~/entities/product/product-card"
import { catalogQuery } from "~/entities/product/queries"
import { useStaffControls } from "~/entities/session/staff-controls"
import { useHydrated } from "~/lib/browser"
import { lastPage } from "~/lib/paging"
import { useLoadedQuery } from "~/lib/use-loaded-query"
import { ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { Container, PageHeading } from "~/ui/page"
import { PageLinks } from "~/ui/page-links"
import { activeFilters, catalogParameters, listAddress, unfiltered } from "./filters"
import { BudgetLinks } from "./budget-links"
import type { Listing } from "./listing"
import { PhoneSelect, Toolbar } from "./toolbar"

interface ListPageProps {
  listing: Listing
  title?: string
  /** Shown above the list. */
  children?: ReactNode
}

export function ListPage({ listing, title, children }: ListPageProps): ReactNode {
  return (
    <Container>
      <PageHeading title={title ?? listing.list.title} back={listing.list.back} />
      {children}
      <h2 className="sr-only">{t("Products")}</h2>
      <ProductList listing={listing} />
    </Container>
  )
}

/** How many cards a phone shows side by side. The others wait until it is known which are in sight. */
export const FIRST_ROW = 2

export const GRID_CLASS =
  "grid grid-cols-2 gap-x-3 gap-y-6 sm:grid-cols-3 md:gap-x-5 md:gap-y-10 lg:grid-cols-4 2xl:grid-cols-6"

/** On a phone a card is about as tall as its square picture and its text. */
const OUT_OF_SIGHT = "max-sm:when-near [--guess:calc(50vw+11rem)]"

interface ProductListProps {
  listing: Listing
  /** How many cards are on the first screen. */
  inSight?: number
}

export function ProductList({ listing: loaded, inSight = FIRST_ROW }: ProductListProps): ReactNode {
  const { list, filters } = loaded
  const staff = useStaffControls()
  const query = catalogQuery(catalogParameters(list.scope, filters))
  const results = useLoadedQuery(query, loaded.results)
  const listing = { list, filters, results }
  const filtered = activeFilters(filters, results.facets).length > 0
  // Only in the server's page: a list that Back draws again needs true heights to find its place.
  const [served] = useState(useHydrated() ? undefined : loaded)

  return (
    <>
      {(results.count > 0 || filtered) && (
        <div className="mb-3 grid grid-cols-1 gap-1 md:mb-6">
          <PhoneSelect {...listing} />
          <Toolbar {...listing}>
            {list.scope.category?.includes("phone") && <BudgetLinks listing={listing} />}
          </Toolbar>
        </div>
      )}
      {results.count === 0 ? (
        <NoProducts {...listing} />
      ) : (
        <ul className={GRID_CLASS}>
          {results.products.map((product, index) => (
            <li
              key={product.id}
              className={loaded === served && index >= inSight ? OUT_OF_SIGHT : undefined}
            >
              <ProductCard product={product} priority={index < inSight ? "first" : "lazy"} />
            </li>
          ))}
        </ul>
      )}
      <Pagination {...listing} />
      {staff && <staff.AddProductButton scope={list.scope} />}
    </>
  )
}

function NoProducts({ list, filters, results }: Listing): ReactNode {
  if (activeFilters(filters, results.facets).length > 0) {
    return (
      <EmptyState icon={SearchX} title={t("Nothing matches")} description={t("Try fewer filters.")}>
        <ButtonLink to={listAddress(list.path, unfiltered(filters), {})}>
          {t("Clear Filters")}
        </ButtonLink>
      </EmptyState>
    )
  }
  const home = list.path !== "/" && <ButtonLink to="/">{t("Browse All Products")}</ButtonLink>
  return filters.q ? (
    <EmptyState
      icon={SearchX}
      title={t("No products found")}
      description={t("Check the spelling, or try a brand or a model.")}
    >
      {home}
    </EmptyState>
  ) : (
    <EmptyState
      icon={PackageOpen}
      title={t("No {title} Available", { title: list.title })}
      description={t("Check back soon!")}
    >
      {home}
    </EmptyState>
  )
}

function Pagination({ list, filters, results }: Listing): ReactNode {
  const addressOf = (page: number): string => listAddress(list.path, filters, { page })
  return (
    <PageLinks
      current={filters.page ?? 1}
      last={lastPage(results.count, DEFAULT_PAGE_SIZE)}
      addressOf={addressOf}
    />
  )
}
