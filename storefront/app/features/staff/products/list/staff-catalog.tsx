import { DEFAULT_PAGE_SIZE } from "#contract/limits"
import { PRODUCT_CONCERNS } from "#contract/product-form"
import { PackageOpen } from "lucide-react"
import type { ReactNode } from "react"
import { Navigate, useSearchParams } from "react-router"
import { PageLinks } from "~/features/catalog/pagination"
import { Button, ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { AddressSearch } from "../../address-search"
import { CountTabs } from "../../count-tabs"
import { productSearchOf } from "../../list-address"
import { LoadStatus } from "../../load-status"
import { AddProductButton } from "../add-product-button"
import { useStaffCatalog } from "../product-api"
import { useTask } from "../use-task"
import { CONCERN_LABELS, ProductRow } from "./product-row"
import { productsAddress, readProductsView, type ProductsView } from "./products-view"

export function StaffCatalog(): ReactNode {
  const view = readProductsView(useSearchParams()[0])
  const { search, concern, page } = view
  const inDialog = Boolean(useTask().task)
  const offset = (page - 1) * DEFAULT_PAGE_SIZE
  const query = useStaffCatalog({
    q: search || undefined,
    concern,
    limit: DEFAULT_PAGE_SIZE,
    offset,
  })
  const { data, isPlaceholderData: outdated } = query
  const last = Math.max(1, Math.ceil((data?.count ?? 0) / DEFAULT_PAGE_SIZE))
  const addressOf = (to: number): string => productsAddress({ ...view, page: to })
  const tabs = [undefined, ...PRODUCT_CONCERNS].map((each) => ({
    name: each ? CONCERN_LABELS[each] : "All",
    address: productsAddress({ search, concern: each }),
    count: data?.counts[each ?? "all"],
    current: each === concern,
  }))

  if (data && page > last && !outdated && !inDialog)
    return <Navigate replace to={addressOf(last)} />
  return (
    <div className="grid grid-cols-1 gap-2">
      <AddressSearch
        label="Find a product"
        placeholder="Find a product"
        search={search}
        paused={inDialog}
        termOf={productSearchOf}
        addressOf={(next) => productsAddress({ search: next, concern })}
      />
      <CountTabs label="Lists" tabs={tabs} replace />
      <LoadStatus of="the products" query={query} />
      {data?.count === 0 && <NoResults {...view} />}
      {data && data.count > 0 && (
        <div aria-busy={outdated}>
          <ul aria-label="Products" className="divide-y divide-line">
            {data.products.map((product) => (
              <ProductRow key={product.id} product={product} />
            ))}
          </ul>
          <PageLinks current={page} last={last} addressOf={addressOf} />
        </div>
      )}
      <AddProductButton />
    </div>
  )
}

function NoResults({ search, concern }: ProductsView): ReactNode {
  const { open } = useTask()
  return search || concern ? (
    <EmptyState
      icon={PackageOpen}
      title={search ? "No products found" : "This list is empty"}
      description={
        search ? "Check the spelling, or try fewer words." : "No product needs your attention here."
      }
    >
      <ButtonLink to={productsAddress({})} variant="outline">
        Show All Products
      </ButtonLink>
    </EmptyState>
  ) : (
    <EmptyState
      icon={PackageOpen}
      title="No products yet"
      description="A name and a price will do."
    >
      <Button onClick={() => open("add")}>Add the First</Button>
    </EmptyState>
  )
}
