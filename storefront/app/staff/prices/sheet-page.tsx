import { useQueryClient } from "@tanstack/react-query"
import { CircleCheck, FileQuestion, Hourglass, RefreshCw, TriangleAlert, Undo2 } from "lucide-react"
import { useEffect, type ReactNode } from "react"
import { Link } from "react-router"
import type { PriceSheet, SheetSummary } from "#contract/price-sheet"
import { formatShopTime } from "#contract/time"
import { statusOf } from "~/lib/api"
import { countOf } from "~/lib/count-of"
import { PRICES_PATH, productsAddress } from "~/staff/addresses"
import { LoadStatus, refreshShop } from "~/staff/queries"
import { Button, ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { Notice } from "~/ui/notice"
import { showToast } from "~/ui/toast"
import { ImportOptions } from "./import-options"
import { changedNothing, sheetName } from "./past-sheets"
import { PRICES_KEY, useSheet, useSheetWrite } from "./queries"
import { Questions } from "./questions"
import { SheetActions } from "./sheet-actions"
import { rowsAddress, SheetRows, useTicks } from "./sheet-rows"

export function SheetPage({ id }: { id: string }): ReactNode {
  const query = useSheet(id)
  if (statusOf(query.error) === 404) {
    return (
      <EmptyState
        icon={FileQuestion}
        heading="h1"
        title="This sheet is not here"
        description="A preview that is never applied is not kept for long."
      >
        <ButtonLink to={PRICES_PATH}>Start Again</ButtonLink>
      </EmptyState>
    )
  }
  return (
    <div className="space-y-4">
      <LoadStatus of="the sheet" query={query} />
      {query.data && <SheetView sheet={query.data} />}
    </div>
  )
}

function SheetView({ sheet }: { sheet: PriceSheet }): ReactNode {
  const { status, task } = sheet
  const ended = status !== "preview" && status !== "running"
  const ticks = useTicks(sheet)
  const client = useQueryClient()
  useEffect(() => {
    if (!ended) return
    void refreshShop(client)
    // An edit starts from what the table shows, so it must not show the prices from before.
    client.removeQueries({ queryKey: [PRICES_KEY] })
  }, [client, ended, status, task])

  return (
    <div>
      <h1 className="line-clamp-2 text-2xl font-semibold tracking-tight md:text-4xl/tight">
        <bdi>{sheetName(sheet)}</bdi>
      </h1>
      {status === "preview" && <PreviewNote sheet={sheet} />}
      <div className="mt-4 mb-2 space-y-3">
        {status === "preview" && <Questions sheet={sheet} />}
        {status === "preview" && <ImportOptions sheet={sheet} />}
        {status === "running" && <Progress sheet={sheet} />}
        {ended && <Outcome key={status} sheet={sheet} />}
        {status === "applied" && <Photos {...sheet.photos} />}
      </div>
      <SheetRows sheet={sheet} ticks={ticks} />
      <SheetActions sheet={sheet} ticked={ticks.rows} />
    </div>
  )
}

function PreviewNote({ sheet }: { sheet: PriceSheet }): ReactNode {
  const { mutate, isPending } = useSheetWrite(sheet, "revise", () =>
    showToast({ title: "Compared with the shop’s latest prices" }),
  )
  return (
    <div className="-mb-3 flex items-center justify-between gap-2">
      <p className="text-sm text-muted">A preview, not applied yet.</p>
      <Button
        variant="ghost"
        size="compact"
        className="-me-2 shrink-0"
        aria-disabled={isPending || undefined}
        onClick={() => isPending || mutate({})}
      >
        <RefreshCw className="size-4" />
        Refresh
      </Button>
    </div>
  )
}

function Progress({ sheet: { task, progress } }: { sheet: SheetSummary }): ReactNode {
  const percent = Math.floor((progress.done / Math.max(progress.total, 1)) * 100)
  const doing = task === "undo" ? "Undoing" : "Applying"
  return (
    <Notice
      ref={showAtTop}
      tabIndex={-1}
      tone="info"
      icon={Hourglass}
      title={percent < 100 ? `${doing}... ${percent}%` : "Finishing..."}
      className="tabular-nums outline-none"
    >
      <div
        role="progressbar"
        aria-label={doing}
        aria-valuenow={percent}
        className="mt-2 h-2 overflow-hidden rounded-full bg-white"
      >
        <div style={{ width: `${percent}%` }} className="h-full bg-accent transition-[width]" />
      </div>
      <p>It goes on if you leave this page.</p>
    </Notice>
  )
}

const NOTICES = {
  applied: { tone: "success", icon: CircleCheck, title: "The sheet is applied" },
  undone: { tone: "info", icon: Undo2, title: "The sheet is undone" },
  failed: { tone: "warning", icon: TriangleAlert, title: "The sheet stopped halfway" },
} as const

function Outcome({ sheet }: { sheet: PriceSheet }): ReactNode {
  const { status, failure, counts, applied, undone } = sheet
  const isPartly = sheet.rows.some(({ outcome }) => outcome === "partly")
  const look = NOTICES[status as keyof typeof NOTICES]
  return (
    <Notice
      {...look}
      {...(counts.left > 0 && { tone: "warning", icon: TriangleAlert })}
      {...(changedNothing(sheet) && {
        title: counts.left > 0 ? "The sheet did not go through" : "The shop had all this already",
      })}
      ref={showAtTop}
      role="status"
      tabIndex={-1}
      className="outline-none"
    >
      {status === "failed" && (
        <p>{failure} Apply Again does only the rest, and Undo takes back what was done.</p>
      )}
      {counts.left > 0 && (
        <p>
          <Link to={rowsAddress("left")} replace className="font-semibold underline">
            {countOf(counts.left, "row")} {counts.left === 1 ? "was" : "were"} left alone
            {isPartly && ", at least in part"}
          </Link>
        </p>
      )}
      {status === "applied" && counts.create > 0 && sheet.kind !== "catalog" && (
        <p>
          <Link to={productsAddress({ concern: "no_photo" })} className="font-semibold underline">
            Add photos to what is new
          </Link>
        </p>
      )}
      {applied && (
        <DoneBy
          verb={status === "failed" ? "Started" : sheet.changed > 0 ? "Applied" : "Tried"}
          {...applied}
        />
      )}
      {undone && <DoneBy verb="Undone" {...undone} />}
    </Notice>
  )
}

function Photos({ waiting, failed }: PriceSheet["photos"]): ReactNode {
  return (
    <>
      {waiting > 0 && (
        <Notice
          role="status"
          tone="info"
          icon={Hourglass}
          title={`Fetching ${countOf(waiting, "photo")}...`}
        >
          <p>It goes on if you leave this page. Keep the other shop open until it is done.</p>
        </Notice>
      )}
      {failed.length > 0 && (
        <Notice
          tone="warning"
          icon={TriangleAlert}
          title={`${countOf(failed.length, "photo")} could not be fetched`}
        >
          <ul
            aria-label="Photos that failed"
            tabIndex={0}
            className="max-h-64 space-y-2 overflow-y-auto"
          >
            {failed.map(({ title, url, reason }, place) => (
              <li key={place}>
                <bdi className="font-medium">{title}</bdi>: {reason}
                <span dir="ltr" className="block text-xs break-all">
                  {url}
                </span>
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  )
}

function DoneBy({ verb, at, by }: { verb: string; at: string; by: string }): ReactNode {
  return (
    <p>
      {verb} by <bdi>{by}</bdi> on <time dateTime={at}>{formatShopTime(at)}</time>.
    </p>
  )
}

/** A ref for news at the head of a page. Focus alone can leave it under the top bar. */
function showAtTop(element: HTMLElement | null): void {
  if (!element) return
  element.focus({ preventScroll: true })
  window.scrollTo(0, 0)
}
