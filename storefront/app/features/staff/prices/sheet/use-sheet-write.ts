import type { PriceSheet, SheetApproval, SheetRevision } from "#contract/price-sheet"
import { useQueryClient, type UseMutationResult } from "@tanstack/react-query"
import { useSessionMutation } from "~/features/account/session/use-session-mutation"
import { deadline } from "~/lib/deadline"
import { showFailure } from "~/ui/failure-toast"
import { sheetApi } from "../addresses"
import { ROWS_PATIENCE_MS, sheetKey, type SheetAnswer } from "../use-sheet"

const WRITES = {
  revise: { part: "", failure: "Could not update the preview" },
  apply: { part: "/apply", failure: "Could not apply the sheet" },
  undo: { part: "/undo", failure: "Could not undo the sheet" },
}

export function useSheetWrite(
  { id }: PriceSheet,
  write: keyof typeof WRITES,
  onDone?: () => void,
): UseMutationResult<SheetAnswer, Error, SheetRevision | SheetApproval> {
  const client = useQueryClient()
  const { part, failure } = WRITES[write]
  const queryKey = sheetKey(id)
  return useSessionMutation({
    send: (api, body: SheetRevision | SheetApproval) =>
      api<SheetAnswer>(sheetApi(id, part), {
        method: "POST",
        body,
        signal: deadline(ROWS_PATIENCE_MS),
      }),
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
