import { clsx } from "clsx"
import { Camera, PackageOpen } from "lucide-react"
import type { ReactNode } from "react"
import { Navigate, useSearchParams } from "react-router"
import { DEFAULT_PAGE_SIZE, LOW_STOCK, MAX_PAGE_SIZE } from "#contract/limits"
import { formatRupees } from "#contract/money"
import { PRODUCT_CONCERNS, type ProductConcern, type StaffProduct } from "#contract/product-form"
import type { Api } from "~/lib/api"
import { lastPage, pagingOf } from "~/lib/paging"
import {
  PHOTOS_PATH,
  productsAddress,
  productSearchOf,
  readProductsView,
  type ProductsView,
} from "~/staff/addresses"
import { SelectBox, SelectButtons, useSelection, type BulkSelection } from "~/staff/bulk"
import { CountTabs } from "~/staff/count-tabs"
import { LoadStatus } from "~/staff/queries"
import { AddressSearch } from "~/staff/search-field"
import { Button, ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { PageLinks } from "~/ui/page-links"
import { Picture } from "~/ui/picture"
import { Tags, type Tag } from "~/ui/tags"
import { Bin } from "./bin"
import { ProductBulkBar } from "./bulk-bar"
import { AddProductButton, ProductControls } from "./controls"
import { useStaffCatalog } from "./queries"
import { useTask } from "./use-task"

export function StaffCatalog(): ReactNode {
  const view = readProductsView(useSearchParams()[0])
  const { search, concern, page } = view
  const inDialog = Boolean(useTask().task)

  const query = useStaffCatalog({
    q: search || undefined,
    concern,
    ...pagingOf(page, DEFAULT_PAGE_SIZE),
  })
  const { data, isPlaceholderData: outdated } = query
  const selection = useSelection<string>("products")
  const readAll = async (api: Api): Promise<string[]> =>
    (
      await api("GET /admin/catalog", {
        query: { q: search || undefined, concern, limit: MAX_PAGE_SIZE },
      })
    ).products.map(({ id }) => id)
  const last = lastPage(data?.count ?? 0, DEFAULT_PAGE_SIZE)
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
    <div className="flex flex-col gap-2">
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
          <div className="-mx-2 -mt-1 flex justify-between">
            <ButtonLink to={PHOTOS_PATH} variant="ghost" size="compact">
              <Camera className="size-4" />
              Add Photos
            </ButtonLink>
            <SelectButtons selection={selection} count={data.count} readAll={readAll} />
          </div>
          <ul aria-label="Products" className="divide-y divide-line border-t border-line">
            {data.products.map((product) => (
              <ProductRow key={product.id} product={product} selection={selection} />
            ))}
          </ul>
          <PageLinks current={page} last={last} addressOf={addressOf} />
        </div>
      )}
      <Bin />
      {selection.ids ? <ProductBulkBar selection={selection} /> : <AddProductButton />}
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

const CONCERN_LABELS: Record<ProductConcern, string> = {
  hidden: "Hidden",
  low_stock: "Low stock",
  no_photo: "No photo",
}

const LABELS_BESIDE_PLENTY = { ...CONCERN_LABELS, low_stock: "A variant is low" }

interface RowProps {
  product: StaffProduct
  selection?: BulkSelection<string>
  className?: string
}

export function ProductRow({ product, selection, className }: RowProps): ReactNode {
  const { title, image, price, stock, sold_out, concerns, brand, category } = product
  const labels = (stock ?? 0) > LOW_STOCK ? LABELS_BESIDE_PLENTY : CONCERN_LABELS
  const warnings = [...(sold_out ? ["Sold out"] : []), ...concerns.map((each) => labels[each])]
  const tags = warnings.map((text): Tag => ({ tone: "warning", text }))
  if (stock) tags.push({ tone: "neutral", text: `${stock} in stock` })
  return (
    <li className={clsx("relative flex gap-3 py-3", className)}>
      {selection?.ids && <SelectBox selection={selection} id={product.id} name={title} />}
      <Picture src={image} alt="" sizes="64px" className="size-16 shrink-0 rounded-md bg-surface" />
      <div className="min-w-0 grow">
        <h2 className="line-clamp-2 text-sm font-semibold">
          <bdi>{title}</bdi>
        </h2>
        <div className="flex items-center justify-between gap-1">
          <p className="min-w-0 text-sm">
            <bdi className="block truncate text-xs text-muted">{(brand ?? category)?.name}</bdi>
            <span className="tabular-nums">{price ? formatRupees(price) : "No price"}</span>
          </p>
          {!selection?.ids && <ProductControls product={product} className="-me-1.5 shrink-0" />}
        </div>
        <Tags quiet tags={tags} />
      </div>
    </li>
  )
}
