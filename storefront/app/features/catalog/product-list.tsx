import { useState, type ReactNode } from "react"
import { useStaffControls } from "~/features/account/session/staff-controls"
import { useHydrated } from "~/lib/use-hydrated"
import { useLoadedQuery } from "~/lib/use-loaded-query"
import { activeFilters } from "./active-filters"
import { BudgetLinks } from "./budget-links"
import { ProductCard } from "./card/product-card"
import { catalogParameters, catalogQuery } from "./catalog-query"
import type { Listing } from "./listing"
import { NoProducts } from "./no-products"
import { Pagination } from "./pagination"
import { PhoneSelect } from "./toolbar/phone-select"
import { Toolbar } from "./toolbar/toolbar"

/** How many cards a phone shows side by side. The others wait until it is known which are in sight. */
export const FIRST_ROW = 2

export const GRID_CLASS =
  "grid grid-cols-2 gap-x-3 gap-y-8 sm:grid-cols-3 md:gap-x-5 md:gap-y-10 lg:grid-cols-4 2xl:grid-cols-6"

/** On a phone a card is about as tall as its square picture and its text. */
const OUT_OF_SIGHT = "max-sm:when-near [--guess:calc(50vw+13.5rem)]"

export function ProductList({ listing: loaded }: { listing: Listing }): ReactNode {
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
        <div className="mb-5 grid grid-cols-1 gap-1 md:mb-6">
          <PhoneSelect {...listing} />
          <Toolbar {...listing} />
          {list.scope.category?.includes("phone") && <BudgetLinks listing={listing} />}
        </div>
      )}
      {results.count === 0 ? (
        <NoProducts {...listing} />
      ) : (
        <ul className={GRID_CLASS}>
          {results.products.map((product, index) => (
            <li
              key={product.id}
              className={loaded === served && index >= FIRST_ROW ? OUT_OF_SIGHT : undefined}
            >
              <ProductCard product={product} priority={index < FIRST_ROW ? "first" : "lazy"} />
            </li>
          ))}
        </ul>
      )}
      <Pagination {...listing} />
      {staff && <staff.AddProductButton scope={list.scope} />}
    </>
  )
}
