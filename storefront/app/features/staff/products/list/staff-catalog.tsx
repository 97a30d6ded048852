import { DEFAULT_PAGE_SIZE } from "#contract/limits"
import type { StaffCatalogPage } from "#contract/product-form"
import { PackageOpen } from "lucide-react"
import type { ReactNode } from "react"
import { Navigate } from "react-router"
import { PageLinks } from "~/features/catalog/pagination"
import { Button, ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { LoadingRows } from "~/ui/loading-rows"
import { RetryNotice } from "~/ui/retry-notice"
import { AddProductButton } from "../add-product-button"
import { useTask } from "../use-task"
import { ConcernLinks, ProductSearch } from "./narrowing"
import { ProductRow } from "./product-row"
import { useStaffCatalog, viewAddress, type View } from "./use-staff-catalog"

export function StaffCatalog(): ReactNode {
  const { view, query } = useStaffCatalog()
  const { data, isError, isPlaceholderData, refetch } = query
  return (
    <div className="grid grid-cols-1 gap-3">
      <ProductSearch view={view} />
      <ConcernLinks view={view} counts={data?.counts} />
      {isError && <RetryNotice title="Could not load the products" onRetry={refetch} />}
      {!data && !isError && <LoadingRows label="Loading products..." />}
      {data && <Results view={view} results={data} settled={!isPlaceholderData} />}
      <AddProductButton />
    </div>
  )
}

interface ResultsProps {
  view: View
  results: StaffCatalogPage
  /** `false` while these are still the results of the view before. */
  settled: boolean
}

function Results({ view, results: { products, count }, settled }: ResultsProps): ReactNode {
  const { task } = useTask()
  const { page: current = 1 } = view
  const last = Math.max(1, Math.ceil(count / DEFAULT_PAGE_SIZE))
  const addressOf = (page: number): string => viewAddress({ ...view, page })

  if (current > last && settled && !task) return <Navigate replace to={addressOf(last)} />
  if (count === 0) return <NoResults {...view} />
  return (
    <div aria-busy={!settled}>
      <ul aria-label="Products" className="divide-y divide-line">
        {products.map((product) => (
          <ProductRow key={product.id} product={product} />
        ))}
      </ul>
      <PageLinks current={current} last={last} addressOf={addressOf} />
    </div>
  )
}

function NoResults({ q, concern }: View): ReactNode {
  const { open } = useTask()
  return q || concern ? (
    <EmptyState
      icon={PackageOpen}
      title={q ? "No products found" : "Nothing to see to"}
      description={q ? "Check the spelling, or try fewer words." : "No product is on this list."}
    >
      <ButtonLink to={viewAddress({})}>Show all products</ButtonLink>
    </EmptyState>
  ) : (
    <EmptyState
      icon={PackageOpen}
      title="No products yet"
      description="A name and a price will do."
    >
      <Button onClick={() => open("add")}>Add the first</Button>
    </EmptyState>
  )
}
