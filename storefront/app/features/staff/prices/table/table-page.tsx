import { useIsMutating } from "@tanstack/react-query"
import { PackageOpen } from "lucide-react"
import type { ReactNode } from "react"
import { PageLinks } from "~/features/catalog/pagination"
import { countOf } from "~/lib/count-of"
import { ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { listAddress } from "../../list-address"
import { LoadStatus } from "../../load-status"
import { PRICES_PATH } from "../addresses"
import { ProductLines } from "../product-lines"
import { PRODUCTS_PER_PAGE, usePrices } from "../use-prices"
import type { EditProps } from "./cell"
import { COLUMNS_CLASS, ConfigurationRows } from "./configuration-rows"

export const TABLE_ID = "all-prices"

export function tableAddress(search: string, page = 1): string {
  return listAddress(PRICES_PATH, { search, page })
}

interface TablePageProps extends EditProps {
  search: string
  page: number
}

export function TablePage({ search, page, ...editing }: TablePageProps): ReactNode {
  const query = usePrices(search, page)
  const { data, isPlaceholderData } = query
  const saving = useIsMutating() > 0
  return (
    <>
      <LoadStatus of="the prices" query={query} />
      {data?.lines.length === 0 && <NoPrices narrowed={Boolean(search) || page > 1} />}
      {data && data.lines.length > 0 && (
        <fieldset disabled={saving} aria-busy={isPlaceholderData} className="min-w-0">
          <div className={`${COLUMNS_CLASS} border-b border-line pb-2 text-muted`}>
            <p role="status">{countOf(data.count, "product")}</p>
            <p className="pe-2.5 text-end">Price (Rs.)</p>
            <p className="pe-2.5 text-end">Stock</p>
          </div>
          <ProductLines lines={data.lines}>
            {(colors) => <ConfigurationRows colors={colors} {...editing} />}
          </ProductLines>
          <PageLinks
            current={page}
            last={Math.ceil(data.count / PRODUCTS_PER_PAGE)}
            addressOf={(to) => `${tableAddress(search, to)}#${TABLE_ID}`}
          />
        </fieldset>
      )}
    </>
  )
}

function NoPrices({ narrowed }: { narrowed: boolean }): ReactNode {
  return narrowed ? (
    <EmptyState
      icon={PackageOpen}
      title="No products found"
      description="Check the spelling, or try fewer words."
    >
      <ButtonLink to={PRICES_PATH} preventScrollReset variant="outline">
        Show All Prices
      </ButtonLink>
    </EmptyState>
  ) : (
    <EmptyState
      icon={PackageOpen}
      title="No products yet"
      description="Upload a sheet of models and prices, and they are added for you."
    >
      <ButtonLink to="/staff/products?add" variant="outline">
        Add One by Hand
      </ButtonLink>
    </EmptyState>
  )
}
