import { useState, type ReactNode } from "react"
import { Navigate, useSearchParams } from "react-router"
import { PAYMENT_METHOD_LABELS } from "#contract/desk"
import { formatRupees } from "#contract/money"
import type { Purchase } from "#contract/purchases"
import { formatShopDay } from "#contract/time"
import { useSessionApi } from "~/entities/session/api"
import { purchasePath, PURCHASES_PATH } from "~/staff/addresses"
import { LinkRow, RowGroup } from "~/staff/link-row"
import { LoadStatus } from "~/staff/queries"
import { Button, ButtonLink } from "~/ui/button"
import { MoreButton, useGrowingList } from "~/ui/growing-list"
import { BOOKS_KEY, ENTRY_NAMES, EntryDialog, EntryRow, useSuppliers } from "./forms"

function describeDebt(balance: number): string {
  return balance < 0
    ? `Owes you ${formatRupees(-balance)}`
    : balance > 0
      ? `You owe ${formatRupees(balance)}`
      : "Settled"
}

export function Purchases(): ReactNode {
  const api = useSessionApi()
  const order_id = useSearchParams()[0].get("order") ?? undefined
  const [opening, setOpening] = useState(false)
  const suppliers = useSuppliers().data?.suppliers ?? []
  const list = useGrowingList({
    queryKey: [BOOKS_KEY, "purchases", order_id],
    fetchPage: (paging) => api("GET /admin/purchases", { query: { ...paging, order_id } }),
  })
  const purchases = list.data?.pages.flatMap((page) => page.purchases) ?? []
  if (order_id && purchases.length === 1 && purchases[0])
    return <Navigate replace to={purchasePath(purchases[0].id)} />

  return (
    <div className="space-y-5">
      <div className="grid grid-cols-2 gap-3">
        <ButtonLink to={`${PURCHASES_PATH}/new`} size="compact">
          Receive Stock
        </ButtonLink>
        <ButtonLink to={`${PURCHASES_PATH}/used`} variant="soft" size="compact">
          Buy a Used Phone
        </ButtonLink>
      </div>
      <div>
        {suppliers.length > 0 && (
          <RowGroup title="Suppliers">
            {suppliers.map(({ id, name, balance }) => (
              <LinkRow
                key={id}
                to={`/staff/suppliers/${id}`}
                title={name}
                value={describeDebt(balance)}
              />
            ))}
          </RowGroup>
        )}
        <Button variant="ghost" size="compact" className="-ms-2" onClick={() => setOpening(true)}>
          Add What You Owe a Supplier Already
        </Button>
      </div>
      <LoadStatus of="the purchases" query={list} />
      {list.data && purchases.length === 0 && (
        <p className="rounded-lg bg-surface p-4 text-sm text-muted">
          Record what you buy, with its cost, and the reports show your profit. Only owners see
          costs.
        </p>
      )}
      {purchases.length > 0 && (
        <RowGroup title="Purchases">
          {purchases.map((each) => (
            <PurchaseRow key={each.id} purchase={each} />
          ))}
        </RowGroup>
      )}
      <MoreButton list={list} className="w-full">
        Show More
      </MoreButton>
      {opening && <EntryDialog kinds={["opening"]} supplier="" onClose={() => setOpening(false)} />}
    </div>
  )
}

export function PurchaseRow({
  purchase: { id, number, supplier, seller, lines, total, at },
}: {
  purchase: Purchase
}): ReactNode {
  const [first] = lines
  const goods = `${first?.quantity} × ${first?.title}${lines.length > 1 ? ` and ${lines.length - 1} more` : ""}`
  const isUnknown = lines.every(({ unit_cost }) => unit_cost === null)
  return (
    <LinkRow
      to={purchasePath(id)}
      title={`#${number} ${supplier?.name ?? seller?.name ?? ""}`}
      detail={`${formatShopDay(at)} · ${goods}`}
      value={isUnknown ? "No cost" : formatRupees(total)}
    />
  )
}

export function SupplierPage({ id }: { id: string }): ReactNode {
  const api = useSessionApi()
  const [adding, setAdding] = useState(false)
  const list = useGrowingList({
    queryKey: [BOOKS_KEY, "supplier", id],
    fetchPage: (query) => api("GET /admin/suppliers/{id}", { params: { id }, query }),
  })
  const supplier = list.data?.pages[0]?.supplier
  if (!supplier) return <LoadStatus of="the supplier" query={list} />

  return (
    <div className="space-y-5">
      <section className="rounded-lg bg-surface p-4">
        <h2 dir="auto" className="font-semibold">
          {supplier.name}
        </h2>
        <p role="status" className="text-2xl font-semibold tabular-nums">
          {describeDebt(supplier.balance)}
        </p>
        <Button className="mt-3 w-full" onClick={() => setAdding(true)}>
          Add a Payment or Credit
        </Button>
      </section>
      <RowGroup title="Bills and payments">
        {list.data?.pages
          .flatMap(({ entries }) => entries)
          .map(({ kind, method, note, ...entry }, place) =>
            kind === "bill" || kind === "return" ? (
              <EntryRow
                key={place}
                {...entry}
                title={kind === "bill" ? "Bill" : "Sent back"}
                detail={note}
                to={purchasePath(entry.id)}
              />
            ) : (
              <EntryRow
                key={entry.id}
                {...entry}
                title={ENTRY_NAMES[kind]}
                detail={[method && PAYMENT_METHOD_LABELS[method], note].filter(Boolean).join(" · ")}
              />
            ),
          )}
      </RowGroup>
      <MoreButton list={list} className="w-full">
        Show More
      </MoreButton>
      {adding && (
        <EntryDialog
          kinds={["payment", "charge", "credit", "refund", "opening"]}
          supplier={supplier.name}
          onClose={() => setAdding(false)}
        />
      )}
    </div>
  )
}
