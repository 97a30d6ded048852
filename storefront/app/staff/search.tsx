import { useState, type ReactNode } from "react"
import { useNavigate, useSearchParams } from "react-router"
import { normalizeImei } from "#contract/imei"
import { searchTermOf } from "#contract/order-search"
import { useAccount } from "~/entities/session/account"
import { countOf } from "~/lib/count-of"
import { CustomerResetDialog } from "~/staff/accounts/customer-reset"
import { PurchaseRow } from "~/staff/books/purchases"
import { viewAddress } from "~/staff/orders/desk-view"
import { ImeiHistory } from "~/staff/orders/imei-history"
import { DeskOrderRow } from "~/staff/orders/order-list"
import { useDeskOrders } from "~/staff/orders/queries"
import { ProductRow } from "~/staff/products/product-list"
import { useStaffCatalog } from "~/staff/products/queries"
import { useTask } from "~/staff/products/use-task"
import { Button } from "~/ui/button"
import { CUSTOMERS_PATH, productsAddress, SEARCH_PATH, staffListAddress } from "./addresses"
import { LinkRow, RowGroup } from "./link-row"
import { LoadStatus, useStaffQuery } from "./queries"
import { ScanButton } from "./scanner"
import { AddressSearch } from "./search-field"
import { localPhone } from "./text"

const FEW = 5

/** One box for orders, customers, products and IMEIs. */
export function SearchAll(): ReactNode {
  const search = searchTermOf(useSearchParams()[0].get("search") ?? "")
  const navigate = useNavigate()
  const inDialog = Boolean(useTask().task)
  const addressOf = (next: string): string => staffListAddress(SEARCH_PATH, { search: next })
  return (
    <div className="space-y-5">
      <div className="flex items-center gap-1 *:first:grow">
        <AddressSearch
          paused={inDialog}
          label="Search everything"
          placeholder="Order, customer, product or IMEI"
          search={search}
          termOf={searchTermOf}
          autoFocus
          addressOf={addressOf}
        />
        <ScanButton of="a barcode" onScan={(code) => void navigate(addressOf(code))} />
      </div>
      {search && <Results key={search} q={search} />}
    </div>
  )
}

function Results({ q }: { q: string }): ReactNode {
  const isOwner = useAccount().account?.role === "owner"
  const [resetting, setResetting] = useState<string>()
  const orders = useDeskOrders({ q })
  const products = useStaffCatalog({ q, limit: FEW })
  const accounts = useStaffQuery({
    queryKey: ["customers", q],
    read: (api) => api("GET /admin/customers", { query: { q, has_account: true, limit: FEW } }),
  })

  const imei = normalizeImei(q) ?? undefined
  const bought = useStaffQuery({
    queryKey: ["purchases", imei],
    read: (api) => api("GET /admin/purchases", { query: { imei } }),
    enabled: isOwner && Boolean(imei),
  })
  const purchases = bought.data?.purchases ?? []

  const waiting = [orders, products, accounts].find(({ data }) => !data)
  if (!orders.data || !products.data || !accounts.data)
    return waiting && <LoadStatus of="what matches" query={waiting} />

  const { count, imei_history = [] } = orders.data
  const byPhone = new Map(
    [...orders.data.orders].reverse().map(({ customer }) => [customer.phone, customer]),
  )
  const buyers = [...byPhone.values()]
    .reverse()
    .filter(({ phone }) => phone)
    .slice(0, FEW)
  const { customers } = accounts.data
  if (count + products.data.count + customers.length + purchases.length === 0) {
    return (
      <p role="status" className="py-8 text-center text-muted">
        Nothing matches. Try fewer words, or 4 digits of a phone number or an IMEI.
      </p>
    )
  }

  return (
    <>
      {imei_history.length > 0 && <ImeiHistory sales={imei_history} />}
      {purchases.length > 0 && (
        <RowGroup title="Purchases">
          {purchases.map((each) => (
            <PurchaseRow key={each.id} purchase={each} />
          ))}
        </RowGroup>
      )}
      {count > 0 && (
        <RowGroup title="Orders">
          {orders.data.orders.slice(0, FEW).map((order) => (
            <DeskOrderRow key={order.id} order={order} className="px-4" />
          ))}
          {count > FEW && (
            <LinkRow to={viewAddress({ search: q })} title={`All ${countOf(count, "order")}`} />
          )}
        </RowGroup>
      )}
      {buyers.length + customers.length > 0 && (
        <RowGroup title="Customers">
          {buyers.map(({ name, phone = "", city }) => (
            <LinkRow
              key={phone}
              to={staffListAddress(CUSTOMERS_PATH, { search: phone })}
              title={name ?? localPhone(phone)}
              detail={[localPhone(phone), city].filter(Boolean).join(" · ")}
            />
          ))}
          {customers.map(({ email, first_name }) => (
            <li key={email} className="flex min-h-13 items-center gap-3 py-1 ps-4 pe-2 text-sm">
              <p className="min-w-0 grow">
                <bdi className="block font-semibold">{first_name}</bdi>
                <span className="text-xs text-muted">{email}</span>
              </p>
              {isOwner && (
                <Button
                  variant="ghost"
                  size="compact"
                  className="shrink-0"
                  onClick={() => setResetting(email)}
                >
                  Reset Link
                </Button>
              )}
            </li>
          ))}
        </RowGroup>
      )}
      {products.data.count > 0 && (
        <RowGroup title="Products">
          {products.data.products.map((product) => (
            <ProductRow key={product.id} product={product} className="px-4" />
          ))}
          {products.data.count > FEW && (
            <LinkRow
              to={productsAddress({ search: q })}
              title={`All ${countOf(products.data.count, "product")}`}
            />
          )}
        </RowGroup>
      )}
      {resetting && (
        <CustomerResetDialog email={resetting} onClose={() => setResetting(undefined)} />
      )}
    </>
  )
}
