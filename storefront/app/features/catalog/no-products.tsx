import { PackageOpen, SearchX } from "lucide-react"
import type { ReactNode } from "react"
import { ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { activeFilters } from "./active-filters"
import { listAddress, unfiltered } from "./filters"
import type { Listing } from "./listing"

export function NoProducts({ list, filters, results }: Listing): ReactNode {
  if (activeFilters(filters, results.facets).length > 0) {
    return (
      <EmptyState icon={SearchX} title="Nothing matches" description="Try fewer filters.">
        <ButtonLink to={listAddress(list.path, unfiltered(filters), {})}>Clear Filters</ButtonLink>
      </EmptyState>
    )
  }
  const home = list.path !== "/" && <ButtonLink to="/">Browse All Products</ButtonLink>
  return filters.q ? (
    <EmptyState
      icon={SearchX}
      title="No products found"
      description="Check the spelling, or try a brand or a model."
    >
      {home}
    </EmptyState>
  ) : (
    <EmptyState
      icon={PackageOpen}
      title={`No ${list.title} Available`}
      description="Check back soon!"
    >
      {home}
    </EmptyState>
  )
}
