import type { SheetPage, SheetStatus, SheetSummary } from "#contract/price-sheet"
import { useInfiniteQuery } from "@tanstack/react-query"
import { ChevronRight } from "lucide-react"
import { useId, type ReactNode } from "react"
import { Link } from "react-router"
import { useSessionApi } from "~/features/account/session/use-session-api"
import { Button } from "~/ui/button"
import { Tags, type Tag } from "~/ui/tags"
import { LoadStatus } from "../load-status"
import { Signature } from "../signature"
import { sheetPath, SHEETS_API } from "./addresses"
import { describeChanges, sheetName } from "./words"

/** Few at first, since on a phone they stand above the table. */
const FIRST_PAGE = { limit: 3, offset: 0 }
const OLDER_PAGE_SIZE = 20

const STATUS_TAGS: Record<SheetStatus, Tag> = {
  preview: { tone: "neutral", text: "Preview" },
  running: { tone: "warning", text: "Running" },
  applied: { tone: "success", text: "Applied" },
  undone: { tone: "neutral", text: "Undone" },
  failed: { tone: "warning", text: "Stopped" },
}

export function PastSheets(): ReactNode {
  const api = useSessionApi()
  const titleId = useId()
  const query = useInfiniteQuery({
    queryKey: ["price-sheets"],
    queryFn: ({ pageParam }) => api<SheetPage>(SHEETS_API, { query: pageParam }),
    initialPageParam: FIRST_PAGE,
    getNextPageParam: ({ count }, _pages, { limit, offset }) =>
      offset + limit < count ? { limit: OLDER_PAGE_SIZE, offset: offset + limit } : null,
    staleTime: 0,
  })
  const { data, hasNextPage, fetchNextPage, isFetchingNextPage } = query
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
      {hasNextPage && (
        <Button variant="outline" className="w-full" onClick={() => void fetchNextPage()}>
          {isFetchingNextPage ? "Loading..." : "Show Older"}
        </Button>
      )}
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
          <span className="shrink-0 text-muted">{describeChanges(sheet)}</span>
          <div className="ms-auto shrink-0">
            <Tags tags={[STATUS_TAGS[sheet.status]]} />
          </div>
        </div>
        {sheet.applied && <Signature {...sheet.applied} />}
      </div>
      <ChevronRight className="size-4 shrink-0 text-line-strong rtl:mirror" />
    </li>
  )
}
