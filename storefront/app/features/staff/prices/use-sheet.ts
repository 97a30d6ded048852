import type { PriceSheet } from "#contract/price-sheet"
import { useQuery, useQueryClient, type QueryKey, type UseQueryResult } from "@tanstack/react-query"
import { useNavigate } from "react-router"
import { useSessionApi } from "~/features/account/session/use-session-api"
import { deadline } from "~/lib/deadline"
import { sheetApi, sheetPath } from "./addresses"

const POLL_MS = 700

/** The rows of the longest sheet are megabytes. */
export const ROWS_PATIENCE_MS = 120_000

export interface SheetAnswer {
  sheet: PriceSheet
}

export function sheetKey(id: string): QueryKey {
  return ["price-sheet", id]
}

/** Follows a running sheet without its rows, and reads them again when it ends. */
export function useSheet(id: string): UseQueryResult<PriceSheet> {
  const api = useSessionApi()
  const client = useQueryClient()
  return useQuery({
    queryKey: sheetKey(id),
    async queryFn() {
      const known = client.getQueryData<PriceSheet>(sheetKey(id))
      if (known?.status === "running") {
        const { sheet } = await api<SheetAnswer>(sheetApi(id), { query: { rows: false } })
        if (sheet.status === "running") return { ...known, progress: sheet.progress }
      }
      return (await api<SheetAnswer>(sheetApi(id), { signal: deadline(ROWS_PATIENCE_MS) })).sheet
    },
    refetchInterval: ({ state }) => state.data?.status === "running" && POLL_MS,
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
