import {
  keepPreviousData,
  useQuery,
  useQueryClient,
  type QueryKey,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query"
import { useNavigate } from "react-router"
import type { PricePage, PriceSheet, SheetApproval, SheetRevision } from "#contract/price-sheet"
import { useSessionApi, useSessionMutation } from "~/entities/session/api"
import { timeoutSignal } from "~/lib/api"
import { pagingOf } from "~/lib/paging"
import { sheetPath } from "~/staff/addresses"
import { useStaffQuery } from "~/staff/queries"
import { showFailure } from "~/ui/toast"

export const PRICES_KEY = "prices"
export const PRODUCTS_PER_PAGE = 20

export function usePrices(search: string, page = 1): UseQueryResult<PricePage> {
  const query = { q: search || undefined, ...pagingOf(page, PRODUCTS_PER_PAGE) }
  return useStaffQuery<PricePage>({
    queryKey: [PRICES_KEY, query],
    read: (api) => api("GET /admin/price-sheets/prices", { query }),
    placeholderData: keepPreviousData,
  })
}

const POLL_MS = 700

/** The rows of the longest sheet are megabytes. */
const ROWS_TIMEOUT_MS = 120_000

function sheetKey(id: string): QueryKey {
  return ["price-sheet", id]
}

function isUnderWay({ status, photos }: PriceSheet): boolean {
  return status === "running" || (status === "applied" && photos.waiting > 0)
}

/** Follows a running sheet without its rows, and reads them again when it ends. */
export function useSheet(id: string): UseQueryResult<PriceSheet> {
  const api = useSessionApi()
  const client = useQueryClient()
  return useQuery({
    queryKey: sheetKey(id),
    async queryFn() {
      const params = { id }
      const known = client.getQueryData<PriceSheet>(sheetKey(id))
      if (known && isUnderWay(known)) {
        const { sheet } = await api("GET /admin/price-sheets/{id}", {
          params,
          query: { rows: false },
        })
        if (sheet.status === known.status)
          return { ...known, progress: sheet.progress, photos: sheet.photos }
      }
      const signal = timeoutSignal(ROWS_TIMEOUT_MS)
      return (await api("GET /admin/price-sheets/{id}", { params, signal })).sheet
    },
    refetchInterval: ({ state }) => state.data !== undefined && isUnderWay(state.data) && POLL_MS,
  })
}

/** Goes to a sheet that was just made, without fetching it again. */
export function useOpenSheet(): (sheet: PriceSheet, replace?: boolean) => void {
  const client = useQueryClient()
  const navigate = useNavigate()
  return (sheet, replace) => {
    client.setQueryData(sheetKey(sheet.id), sheet)
    void navigate(sheetPath(sheet.id), { replace, defaultShouldRevalidate: false })
  }
}

const WRITES = {
  revise: { route: "POST /admin/price-sheets/{id}", failure: "Could not update the preview" },
  apply: { route: "POST /admin/price-sheets/{id}/apply", failure: "Could not apply the sheet" },
  undo: { route: "POST /admin/price-sheets/{id}/undo", failure: "Could not undo the sheet" },
} as const

export function useSheetWrite(
  { id }: PriceSheet,
  write: keyof typeof WRITES,
  onDone?: () => void,
): UseMutationResult<{ sheet: PriceSheet }, Error, SheetRevision | SheetApproval> {
  const client = useQueryClient()
  const { route, failure } = WRITES[write]
  const queryKey = sheetKey(id)
  return useSessionMutation({
    send: (api, body: SheetRevision | SheetApproval) =>
      api(route, { params: { id }, body, signal: timeoutSignal(ROWS_TIMEOUT_MS) }),
    failure(error) {
      // The sheet may not be what is on show.
      void client.invalidateQueries({ queryKey })
      showFailure(failure, error)
    },
    async onSuccess({ sheet }) {
      await client.cancelQueries({ queryKey })
      client.setQueryData(queryKey, sheet)
      onDone?.()
    },
  })
}
