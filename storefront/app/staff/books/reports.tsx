import { keepPreviousData } from "@tanstack/react-query"
import { clsx } from "clsx"
import { Download } from "lucide-react"
import { useState, type ReactNode } from "react"
import { useNavigate, useSearchParams } from "react-router"
import {
  LOSS_NAMES,
  type Losses,
  FIGURE_NAMES,
  knownFigure,
  REPORT_GROUPS,
  type Figure,
  type Figures,
  type ReportGroup,
  type ReportQuery,
  type ReportRow,
  type SalesReport,
} from "#contract/reports"
import { day as daySchema } from "#contract/schemas/fields"
import { formatPaisa } from "#contract/shipping"
import { addDays, addMonths, shopDay } from "#contract/time"
import { useSessionApi } from "~/entities/session/api"
import { deskOrderPath } from "~/staff/addresses"
import { ChipChoices } from "~/staff/chip-choices"
import { LinkRow } from "~/staff/link-row"
import { LoadStatus, useStaffQuery } from "~/staff/queries"
import { ROW_LIST_CLASS } from "~/staff/styles"
import { FigureList } from "~/staff/text"
import { buttonClass } from "~/ui/button"
import { CHIP_ROW, chipClass } from "~/ui/chip"
import { Dialog } from "~/ui/dialog"
import { MoreButton, useGrowingList } from "~/ui/growing-list"
import { TextField } from "~/ui/text-field"
import { BOOKS_KEY } from "./forms"
import { SalesChart } from "./sales-chart"

const GROUP_NAMES: Record<ReportGroup, string> = {
  product: "Product",
  brand: "Brand",
  channel: "Channel",
  staff: "Staff",
}

function periodsAt(today: string): Record<string, [from: string, to: string]> {
  const first = `${today.slice(0, 8)}01`
  return {
    Today: [today, today],
    "7 days": [addDays(today, -6), today],
    "This month": [first, today],
    "Last month": [addMonths(first, -1), addDays(first, -1)],
  }
}

const queryText = (query: ReportQuery): string =>
  new URLSearchParams(
    Object.entries(query).filter((pair): pair is [string, string] => typeof pair[1] === "string"),
  ).toString()

const shown = (figures: Figures, name: Figure): string => {
  const amount = knownFigure(figures, name)
  return amount === null ? "Unknown" : formatPaisa(amount)
}

export function Reports(): ReactNode {
  const [parameters] = useSearchParams()
  const navigate = useNavigate()
  const [today] = useState(() => shopDay(Date.now()))
  const dayIn = (name: string): string | undefined => daySchema.safeParse(parameters.get(name)).data
  const [from = today, to = today] = [
    dayIn("from") ?? `${today.slice(0, 8)}01`,
    dayIn("to") ?? today,
  ].sort()
  const view = {
    from,
    to,
    by: REPORT_GROUPS.find((each) => each === parameters.get("by")) ?? "product",
  }
  const query = useStaffQuery<{ report: SalesReport }>({
    queryKey: [BOOKS_KEY, "report", view],
    read: (api) => api("GET /admin/reports/sales", { query: view }),
    placeholderData: keepPreviousData,
  })
  const [opened, open] = useState<Behind>()
  const change = (next: Partial<ReportQuery>): void =>
    void navigate(`?${queryText({ ...view, ...next })}`, {
      replace: true,
      preventScrollReset: true,
    })
  const report = query.data?.report

  return (
    <div className="space-y-4">
      <div className={CHIP_ROW}>
        {Object.entries(periodsAt(today)).map(([name, [first, last]]) => (
          <button
            key={name}
            type="button"
            className={chipClass(first === from && last === to)}
            onClick={() => change({ from: first, to: last })}
          >
            {name}
          </button>
        ))}
      </div>
      <div className="grid grid-cols-2 gap-3">
        {(["from", "to"] as const).map((name) => (
          <DayField
            key={name}
            label={name === "from" ? "From" : "To"}
            day={view[name]}
            onDay={(day) => change({ [name]: day })}
          />
        ))}
      </div>
      <LoadStatus of="the report" query={query} />
      {report && (
        <div aria-busy={query.isPlaceholderData} className="space-y-4 aria-busy:opacity-60">
          <Summary
            report={report}
            onOpen={(figure) => open({ title: FIGURE_NAMES[figure], query: { ...view, figure } })}
          />
          {from !== to && <SalesChart days={report.days} from={from} to={to} />}
          {report.groups.length > 0 && (
            <>
              <ChipChoices
                legend="By"
                choices={GROUP_NAMES}
                value={view.by}
                onChoose={(by) => change({ by })}
              />
              <ul aria-label="Groups" className={ROW_LIST_CLASS}>
                {report.groups.map((row) => (
                  <li key={row.key}>
                    <button
                      type="button"
                      className={ROW}
                      onClick={() => open({ title: row.name, query: { ...view, key: row.key } })}
                    >
                      <span className="min-w-0">
                        <bdi className="block font-semibold">{row.name}</bdi>{" "}
                        <span className="text-xs text-muted">
                          {detailOf(row, report.has_costs)}
                        </span>
                      </span>{" "}
                      <span className="shrink-0">{shown(row, "sales")}</span>
                    </button>
                  </li>
                ))}
              </ul>
              <ExportLink query={view} />
            </>
          )}
        </div>
      )}
      {opened && report && (
        <OrdersBehind {...opened} hasCosts={report.has_costs} onClose={() => open(undefined)} />
      )}
    </div>
  )
}

/** Keeps a day that is half typed. */
function DayField({
  label,
  day,
  onDay,
}: {
  label: string
  day: string
  onDay: (day: string) => void
}): ReactNode {
  const [typed, setTyped] = useState<string>()
  function take(text: string): void {
    setTyped(text)
    if (daySchema.safeParse(text).success) onDay(text)
  }
  return (
    <TextField
      type="date"
      label={label}
      value={typed ?? day}
      onText={take}
      onBlur={() => setTyped(undefined)}
    />
  )
}

const ROW =
  "flex min-h-11 w-full items-center justify-between gap-3 px-4 py-2 text-start text-sm tabular-nums -outline-offset-2 hover:bg-surface"

function detailOf(row: ReportRow, hasCosts: boolean): string {
  const partly =
    row.sales_without_cost !== 0 && knownFigure(row, "profit") !== null
      ? ", where the cost is known"
      : ""
  return [
    `${row.units} sold`,
    hasCosts && `profit ${shown(row, "profit").replace("Unknown", "unknown")}${partly}`,
  ]
    .filter(Boolean)
    .join(" · ")
}

function Summary({
  report,
  onOpen,
}: {
  report: SalesReport
  onOpen: (figure: Figure) => void
}): ReactNode {
  const { has_costs, profit } = report
  const losses = (Object.keys(LOSS_NAMES) as (keyof Losses)[]).filter((name) => report[name] !== 0)
  const lines = losses.map((name): [string, string, boolean?] => [
    LOSS_NAMES[name],
    formatPaisa(report[name]),
  ])
  if (has_costs && knownFigure(report, "profit") !== null) {
    const left = losses.reduce((sum, name) => sum - report[name], profit)
    lines.push(["Profit after expenses", formatPaisa(left), true])
  }
  const isShown = (name: Figure): boolean =>
    name === "sales" ||
    (name === "cost" || name === "profit"
      ? has_costs
      : report[name] !== 0 && (has_costs || !name.endsWith("without_cost")))
  return (
    <section aria-label="Figures">
      <ul className={ROW_LIST_CLASS}>
        {(Object.keys(FIGURE_NAMES) as Figure[]).filter(isShown).map((name) => {
          const isPart = name === "discounts" || name === "returns"
          return (
            <li key={name}>
              <button
                type="button"
                className={clsx(
                  ROW,
                  (name === "sales" || name === "profit") && "text-lg! font-semibold",
                  (isPart || name === "charges_without_cost") && "ps-7 text-muted",
                )}
                onClick={() => onOpen(name)}
              >
                {isPart ? `After ${FIGURE_NAMES[name].toLowerCase()} of` : FIGURE_NAMES[name]}{" "}
                <span className="shrink-0">{shown(report, name)}</span>
              </button>
            </li>
          )
        })}
      </ul>
      <p className="mt-2 text-xs text-muted">
        A sale counts on the day that it is delivered, and a return on its own.
        {has_costs &&
          report.sales_without_cost !== 0 &&
          " Sales with no known cost are left out of the profit, with their courier charges."}
      </p>
      {losses.length > 0 && (
        <div className="px-4 text-sm">
          <FigureList figures={lines} />
        </div>
      )}
    </section>
  )
}

function ExportLink({ query }: { query: ReportQuery }): ReactNode {
  return (
    <a
      href={`/admin/reports/sales/export?${queryText(query)}`}
      download
      className={buttonClass({ variant: "outline", className: "w-full" })}
    >
      <Download className="size-4" />
      Export to Excel
    </a>
  )
}

interface Behind {
  title: string
  query: ReportQuery
}

function OrdersBehind({
  title,
  query,
  hasCosts,
  onClose,
}: Behind & { hasCosts: boolean; onClose: () => void }): ReactNode {
  const api = useSessionApi()
  const list = useGrowingList({
    queryKey: [BOOKS_KEY, "behind", query],
    fetchPage: (paging) =>
      api("GET /admin/reports/sales/orders", { query: { ...query, ...paging } }),
  })
  const orders = list.data?.pages.flatMap((page) => page.orders)
  return (
    <Dialog title={title} footer={<ExportLink query={query} />} onClose={onClose}>
      <LoadStatus of="the orders" query={list} />
      {orders?.length === 0 && <p className="text-muted">No order has any in these days.</p>}
      <ul aria-label="Orders" className="-mx-4 divide-y divide-line">
        {orders?.map((row) => (
          <LinkRow
            key={row.key}
            to={deskOrderPath(row.key)}
            title={row.name}
            detail={detailOf(row, hasCosts)}
            value={shown(row, query.figure ?? "sales")}
          />
        ))}
      </ul>
      <MoreButton list={list} className="w-full">
        Show More
      </MoreButton>
    </Dialog>
  )
}
