import { keepPreviousData } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { useSearchParams } from "react-router"
import { DEFAULT_PAGE_SIZE } from "#contract/limits"
import { formatRupees } from "#contract/money"
import { stockCostSchema, stockCountSchema } from "#contract/schemas/books"
import type { StockItem, StockPage, StockValue } from "#contract/stock"
import { plainDigits } from "#contract/text"
import { DAY_MS } from "#contract/time"
import { countOf } from "~/lib/count-of"
import { lastPage, pageIn, pagingOf } from "~/lib/paging"
import { productSearchOf, staffListAddress } from "~/staff/addresses"
import { AmountField, rupeesIn } from "~/staff/amounts"
import { useDraft } from "~/staff/drafts"
import { LoadStatus, useStaffQuery } from "~/staff/queries"
import { AddressSearch } from "~/staff/search-field"
import { DIALOG_BAR, ROW_LIST_CLASS } from "~/staff/styles"
import { FigureList } from "~/staff/text"
import { ActionBar } from "~/ui/action-bar"
import { Button, ButtonLink } from "~/ui/button"
import { FormDialog } from "~/ui/form"
import { PageLinks } from "~/ui/page-links"
import { TextField } from "~/ui/text-field"
import { BOOKS_KEY, useBookForm } from "./forms"

const PATH = "/staff/stock"

/** By variant: what the shop had when the number was first typed, and that number. */
type Counts = Record<string, { shown: number; typed: string; name: string }>

export function StockList(): ReactNode {
  const [parameters] = useSearchParams()
  const view = {
    search: productSearchOf(parameters.get("search") ?? ""),
    sort: parameters.get("sort") === "age" ? ("age" as const) : undefined,
  }
  const page = pageIn(parameters)
  const asked = {
    q: view.search || undefined,
    sort: view.sort,
    ...pagingOf(page, DEFAULT_PAGE_SIZE),
  }
  const query = useStaffQuery<StockPage>({
    queryKey: [BOOKS_KEY, "stock", asked],
    read: (api) => api("GET /admin/stock", { query: asked }),
    placeholderData: keepPreviousData,
  })
  const draft = useDraft<{ counts: Counts | null }>("stock-count", { counts: null })
  const { counts } = draft.values
  const [costing, setCosting] = useState<StockItem>()
  const { items = [], count = 0, totals } = query.data ?? {}
  const value = totals?.value

  function type({ variant_id, on_hand, name }: StockItem, typed: string): void {
    const { [variant_id]: earlier, ...others } = counts ?? {}
    draft.change({
      counts: typed
        ? { ...others, [variant_id]: { shown: earlier?.shown ?? on_hand, typed, name } }
        : others,
    })
  }

  return (
    <div className="space-y-3">
      {totals && (
        <section aria-label="Totals" className="rounded-lg bg-surface px-4 pt-1 pb-3 text-sm">
          <FigureList
            figures={[
              ["Units on hand", totals.on_hand.toLocaleString("en-US"), !value?.worth],
              ...(value?.worth ? worthOf(value) : []),
            ]}
          />
        </section>
      )}
      <AddressSearch
        label="Find a product"
        placeholder="Find a product"
        search={view.search}
        termOf={productSearchOf}
        addressOf={(search) => staffListAddress(PATH, { ...view, search })}
      />
      <div className="-mx-2 flex justify-between">
        <ButtonLink
          replace
          to={staffListAddress(PATH, { ...view, sort: view.sort ? undefined : "age" })}
          variant="ghost"
          size="compact"
        >
          {view.sort ? "Sort by Name" : "Oldest First"}
        </ButtonLink>
        <Button
          variant="ghost"
          size="compact"
          onClick={() => draft.change({ counts: counts ? null : {} })}
        >
          {counts ? "Stop Counting" : "Take a Count"}
        </Button>
      </div>
      <LoadStatus of="the stock" query={query} />
      {query.data?.count === 0 && (
        <p className="py-8 text-center text-muted">
          Nothing here. A product is listed once its stock is counted.
        </p>
      )}
      <ul aria-label="Stock" className={`${ROW_LIST_CLASS} empty:hidden`}>
        {items.map((item) => (
          <li key={item.variant_id} className="flex items-center gap-3 py-2 ps-4 pe-3 text-sm">
            <p className="min-w-0 grow">
              <bdi className="block font-semibold">{item.name}</bdi>{" "}
              <span className="text-xs text-muted">{describeItem(item)}</span>
            </p>
            {counts ? (
              <TextField
                label={`Count of ${item.name}`}
                labelHidden
                inputMode="numeric"
                placeholder={String(item.on_hand)}
                className="w-18 shrink-0"
                value={counts[item.variant_id]?.typed ?? ""}
                onText={(typed) => type(item, plainDigits(typed).replace(/\D/g, ""))}
              />
            ) : (
              item.value &&
              item.on_hand > 0 && (
                <Button
                  variant="ghost"
                  size="compact"

                  className="shrink-0 tabular-nums"
                  onClick={() => setCosting(item)}
                >
                  {item.value.unit_cost === null ? "Add Cost" : formatRupees(item.value.unit_cost)}
                  <span className="sr-only"> for {item.name}</span>
                </Button>
              )
            )}
          </li>
        ))}
      </ul>
      <PageLinks
        current={page}
        last={lastPage(count, DEFAULT_PAGE_SIZE)}
        addressOf={(to) => staffListAddress(PATH, { ...view, page: to })}
      />
      {counts && <CountBar counts={counts} onDone={draft.discard} />}
      {costing && <CostDialog item={costing} onClose={() => setCosting(undefined)} />}
    </div>
  )
}

function worthOf({
  worth,
  units_without_cost,
}: Omit<StockValue, "unit_cost">): [string, string, boolean?][] {
  const unknown: [string, string][] =
    units_without_cost > 0
      ? [["Of them, with no known cost", units_without_cost.toLocaleString("en-US")]]
      : []
  return [
    ...unknown,
    [unknown[0] ? "The others cost you" : "They cost you", formatRupees(worth), true],
  ]
}

function describeItem({ on_hand, reserved, since, value }: StockItem): string {
  const days = since && Math.floor((Date.now() - Date.parse(since)) / DAY_MS)
  const unknown = value?.unit_cost ? value.units_without_cost : 0
  return [
    `${on_hand} on hand`,
    reserved && `${reserved} set aside`,
    days && `oldest ${countOf(days, "day")}`,
    unknown && `${unknown} with no cost`,
  ]
    .filter(Boolean)
    .join(" · ")
}

function CountBar({ counts, onDone }: { counts: Counts; onDone: () => void }): ReactNode {
  const [open, setOpen] = useState(false)
  const all = Object.entries(counts).map(([variant_id, { shown, typed, name }]) => ({
    variant_id,
    shown,
    counted: Number(typed),
    name,
  }))
  const differing = all.filter(({ shown, counted }) => shown !== counted)
  const { props } = useBookForm({
    name: "stock-count.save",
    fresh: {},
    schema: stockCountSchema,
    bodyOf: () => ({ lines: differing.map(({ name, ...line }) => line) }),
    send: (api, body) => api("POST /admin/stock-counts", { body }),
    done: "Count saved",
    onDone,
  })
  return (
    <ActionBar label={`${all.length} counted`} value={countOf(differing.length, "difference")}>
      <Button onClick={() => (differing.length > 0 ? setOpen(true) : onDone())}>
        {differing.length > 0 ? "Review" : "Done"}
      </Button>
      {open && (
        <FormDialog
          title="Save this count?"
          action="Save the Count"
          barClassName={DIALOG_BAR}
          onClose={() => setOpen(false)}
          {...props}
        >
          <FigureList
            figures={differing.map(({ name, shown, counted }) => [name, `${shown} → ${counted}`])}
          />
          <p className="text-sm text-muted">
            Each difference is kept in its product’s history. New stock belongs in a purchase, where
            it gets its cost.
          </p>
        </FormDialog>
      )}
    </ActionBar>
  )
}

function CostDialog({
  item: { variant_id, name, on_hand, value },
  onClose,
}: {
  item: StockItem
  onClose: () => void
}): ReactNode {
  const { props } = useBookForm({
    name: `${variant_id}.cost`,
    fresh: { unit_cost: "" },
    schema: stockCostSchema,
    bodyOf: ({ unit_cost }) => ({ variant_id, unit_cost: rupeesIn(unit_cost) }),
    send: (api, body) => api("POST /admin/stock-costs", { body }),
    done: "Cost saved",
    onDone: onClose,
  })
  const unknown = value?.units_without_cost ?? 0
  return (
    <FormDialog title={name} action="Save" onClose={onClose} {...props}>
      <AmountField
        field="unit_cost"
        label="Cost of each"
        required
        hint={`For ${unknown > 0 ? `the ${unknown} with no cost` : `all ${on_hand} on hand`}. Earlier sales stay as they are.`}
      />
    </FormDialog>
  )
}
