import { formatRupees } from "#contract/money"
import { countOf } from "~/lib/count-of"
import type { Page } from "~/lib/head-tags"
import { activeFilters } from "./active-filters"
import { listAddress } from "./filters"
import type { Listing } from "./listing"

/** A filtered list is previewed as what it is, since that is the link a shop sends to a buyer. */
export function listingHead({ list, filters, results }: Listing, name = list.title): Page {
  const { count, facets, products } = results
  const narrowing = activeFilters(filters, facets).map(({ label }) => label)
  const page = filters.page ?? 1
  const from = facets.price && !filters.min_price ? ` from ${formatRupees(facets.price.min)}` : ""
  const examples = products.slice(0, 4).map(({ title }) => title)
  return {
    title: [name, ...narrowing, ...(page > 1 ? [`Page ${page}`] : [])].join(" · "),
    description:
      count > 0
        ? `${countOf(count, "product")}${from}: ${examples.join(", ")}`
        : "Check back soon!",
    path: listAddress(list.path, filters, { page }),
    image: products.flatMap(({ images }) => images)[0],
    noindex: narrowing.length > 0 || Boolean(filters.q ?? filters.sort),
  }
}
