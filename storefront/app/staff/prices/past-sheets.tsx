import { ChevronRight } from "lucide-react"
import { useId, type ReactNode } from "react"
import { Link } from "react-router"
import type { SheetStatus, SheetSummary } from "#contract/price-sheet"
import { useSessionApi } from "~/entities/session/api"
import { countOf } from "~/lib/count-of"
import { sheetPath } from "~/staff/addresses"
import { LoadStatus } from "~/staff/queries"
import { ActorAndTime } from "~/staff/text"
import { MoreButton, useGrowingList } from "~/ui/growing-list"
import { Tags, type Tag } from "~/ui/tags"

/** Few at first, since on a phone they stand above the table. */
const FIRST_PAGE_SIZE = 3
const OLDER_PAGE_SIZE = 20

const STATUS_TAGS: Record<SheetStatus, Tag> = {
  preview: { tone: "neutral", text: "Preview" },
  running: { tone: "warning", text: "Running" },
  applied: { tone: "success", text: "Applied" },
  undone: { tone: "neutral", text: "Undone" },
  failed: { tone: "warning", text: "Stopped" },
}

const NO_CHANGE: Tag = { tone: "neutral", text: "Not applied" }

export function PastSheets(): ReactNode {
  const api = useSessionApi()
  const titleId = useId()
  const query = useGrowingList({
    queryKey: ["price-sheets"],
    fetchPage: (paging) => api("GET /admin/price-sheets", { query: paging }),
    firstLimit: FIRST_PAGE_SIZE,
    limit: OLDER_PAGE_SIZE,
  })
  const { data } = query
  // A sheet that is applied between two pages pushes one into both.
  const sheets = new Map(data?.pages.flatMap((page) => page.sheets).map((each) => [each.id, each]))

  return (
    <section aria-labelledby={titleId} className="space-y-2">
      <h2 id={titleId} className="text-lg font-semibold tracking-tight">
        Past sheets
      </h2>
      <LoadStatus of="the past sheets" query={query} />
      {data && sheets.size === 0 && (
        <p className="text-sm text-muted">What you apply is listed here, and can be undone.</p>
      )}
      <ul className="divide-y divide-line empty:hidden">
        {Array.from(sheets.values(), (sheet) => (
          <PastSheet key={sheet.id} sheet={sheet} />
        ))}
      </ul>
      <MoreButton list={query} className="w-full">
        Show Older
      </MoreButton>
    </section>
  )
}

function PastSheet({ sheet }: { sheet: SheetSummary }): ReactNode {
  return (
    <li className="relative flex items-center gap-2 py-2.5">
      <div className="min-w-0 grow space-y-0.5">
        <div className="flex items-center gap-2 text-sm">
          <Link
            to={sheetPath(sheet.id)}
            className="truncate font-semibold after:absolute after:inset-0 hover:underline"
          >
            <bdi>{sheetName(sheet)}</bdi>
          </Link>
          <span className="shrink-0 text-muted">{countOf(changesOf(sheet), "change")}</span>
          <div className="ms-auto shrink-0">
            <Tags tags={[changedNothing(sheet) ? NO_CHANGE : STATUS_TAGS[sheet.status]]} />
          </div>
        </div>
        {sheet.applied && <ActorAndTime {...sheet.applied} />}
      </div>
      <ChevronRight className="size-4 shrink-0 text-line-strong rtl:mirror" />
    </li>
  )
}

export function sheetName({ kind, name }: SheetSummary): string {
  return {
    file: name,
    catalog: name,
    purchase: name,
    pasted: "Pasted list",
    by_hand: "Changes by hand",
  }[kind]
}

export function changedNothing({ status, changed }: SheetSummary): boolean {
  return status === "applied" && changed === 0
}

/** What it has changed, or until it has ended, what it still means to. */
export function changesOf({ status, changed, counts }: SheetSummary): number {
  if (status === "applied" || status === "undone") return changed
  return counts.create + counts.update - counts.left
}
