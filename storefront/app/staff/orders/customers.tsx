import type { ReactNode } from "react"
import { useSearchParams } from "react-router"
import { whatsappLink } from "#contract/chat-links"
import type { CustomerRecord } from "#contract/customers"
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from "#contract/limits"
import { formatRupees } from "#contract/money"
import { searchTermOf } from "#contract/order-search"
import { describeVariant } from "#contract/product"
import { formatShopDate } from "#contract/time"
import { countOf } from "~/lib/count-of"
import { lastPage, pageIn, pagingOf } from "~/lib/paging"
import { CUSTOMERS_PATH, deskOrderPath, staffListAddress } from "~/staff/addresses"
import { CountTabs } from "~/staff/count-tabs"
import { LinkRow, RowGroup } from "~/staff/link-row"
import { LoadStatus, useStaffQuery } from "~/staff/queries"
import { AddressSearch } from "~/staff/search-field"
import { ROW_LIST_CLASS } from "~/staff/styles"
import { FigureList, localPhone } from "~/staff/text"
import { buttonClass } from "~/ui/button"
import { PageLinks } from "~/ui/page-links"
import { viewAddress } from "./desk-view"
import { DeskOrderRow } from "./order-list"
import { DESK_KEY, useDeskOrders } from "./queries"
import { describeBalance } from "./words"

export function Customers(): ReactNode {
  const [parameters] = useSearchParams()
  const search = searchTermOf(parameters.get("search") ?? "")
  const [owing, page] = [parameters.has("owing"), pageIn(parameters)]
  const asked = { q: search || undefined, owing, ...pagingOf(page, DEFAULT_PAGE_SIZE) }
  const query = useStaffQuery({
    queryKey: [DESK_KEY, "customers", asked],
    read: (api) => api("GET /admin/customer-records", { query: asked }),
  })
  const { customers = [], count = 0 } = query.data ?? {}
  const address = (view: { search?: string; page?: number }, isOwing = owing): string =>
    staffListAddress(CUSTOMERS_PATH, { ...view, owing: isOwing ? "yes" : undefined })
  const tabs = [false, true].map((each) => ({
    name: each ? "Owe money" : "All",
    address: address({ search }, each),
    count: each === owing ? query.data?.count : undefined,
    current: each === owing,
  }))

  return (
    <div className="space-y-3">
      <AddressSearch
        label="Find a customer"
        placeholder="Name or phone number"
        search={search}
        termOf={searchTermOf}
        addressOf={(next) => address({ search: next })}
      />
      <CountTabs label="Lists" tabs={tabs} replace />
      <LoadStatus of="the customers" query={query} />
      {query.data?.count === 0 && (
        <p className="py-8 text-center text-muted">
          Nobody here. A customer is listed once an order has their phone number.
        </p>
      )}
      {search && count === 1 && customers[0] ? (
        <Customer customer={customers[0]} />
      ) : (
        <ul aria-label="Customers" className={`${ROW_LIST_CLASS} empty:hidden`}>
          {customers.map((each) => (
            <LinkRow
              key={each.phone}
              to={address({ search: each.phone }, false)}
              title={each.name ?? localPhone(each.phone)}
              urgent={each.refused > 0}
              value={each.owes ? describeBalance(each.owes) : undefined}
              detail={[
                localPhone(each.phone),
                countOf(each.orders, "order"),
                each.refused && `${each.refused} refused`,
              ]
                .filter(Boolean)
                .join(" · ")}
            />
          ))}
        </ul>
      )}
      <PageLinks
        current={page}
        last={lastPage(count, DEFAULT_PAGE_SIZE)}
        addressOf={(to) => address({ search, page: to })}
      />
    </div>
  )
}

function Customer({ customer }: { customer: CustomerRecord }): ReactNode {
  const { name, phone, city, spent, owes, refused } = customer
  const query = useDeskOrders({ q: phone, limit: MAX_PAGE_SIZE })
  const orders = query.data?.orders ?? []
  const phones = orders.flatMap(({ id, status, lines }) =>
    lines
      .filter(
        (line) =>
          status === "delivered" &&
          line.returned < line.quantity &&
          (line.imeis[0] ?? line.warranty_until),
      )
      .map((line) => ({ id, line })),
  )
  return (
    <div className="space-y-5">
      <section aria-label="Customer" className="rounded-lg bg-surface p-4 text-sm">
        <h2 className="text-lg font-semibold">
          <bdi>{name}</bdi> <span className="font-normal tabular-nums">{localPhone(phone)}</span>
        </h2>
        <p dir="auto" className="text-muted">
          {city}
        </p>
        <FigureList
          figures={[
            ["Bought", formatRupees(spent)],
            ["Refused parcels", String(refused)],
            [owes < 0 ? "To pay back" : "Owes", formatRupees(Math.abs(owes)), true],
          ]}
        />
        <a
          href={whatsappLink(phone)}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: "outline", className: "mt-3 w-full" })}
        >
          WhatsApp
        </a>
      </section>
      <LoadStatus of="their orders" query={query} />
      {phones.length > 0 && (
        <RowGroup title="Their phones">
          {phones.map(({ id, line }, place) => (
            <LinkRow
              key={place}
              to={deskOrderPath(id)}
              title={describeVariant(line, line)}
              detail={[
                ...line.imeis,
                line.warranty_until && `Warranty until ${formatShopDate(line.warranty_until)}`,
              ]
                .filter(Boolean)
                .join(" · ")}
            />
          ))}
        </RowGroup>
      )}
      <RowGroup title="Orders">
        {orders.map((order) => (
          <DeskOrderRow key={order.id} order={order} className="px-4" />
        ))}
        {customer.orders > MAX_PAGE_SIZE && (
          <LinkRow to={viewAddress({ search: phone })} title={`All ${customer.orders} orders`} />
        )}
      </RowGroup>
    </div>
  )
}
