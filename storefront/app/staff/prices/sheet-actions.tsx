import { useIsMutating } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { formatMarkup } from "#contract/markup"
import type { PriceSheet } from "#contract/price-sheet"
import { countOf } from "~/lib/count-of"
import { PRICES_PATH, PURCHASES_PATH } from "~/staff/addresses"
import { ActionBar } from "~/ui/action-bar"
import { Button, ButtonLink } from "~/ui/button"
import { FormDialog } from "~/ui/form"
import { usePastedList } from "./new-sheet"
import { useSheetWrite } from "./queries"

export function SheetActions({
  sheet,
  ticked,
}: {
  sheet: PriceSheet
  ticked: number[]
}): ReactNode {
  const { id, status, markup, counts } = sheet
  const pasted = usePastedList()
  const apply = useSheetWrite(sheet, "apply", () => {
    if (pasted.values.sheet_id === id) pasted.discard()
  })
  const undo = useSheetWrite(sheet, "undo")
  const [asking, setAsking] = useState(false)
  // Also while the preview is worked out afresh: only what is on show may be applied.
  const busy = useIsMutating() > 0
  const unticked = status === "preview" ? counts.steep - ticked.length : 0
  const changes = counts.create + counts.update - unticked
  const idle = changes === 0
  const added = counts.create > 0 ? `${counts.create.toLocaleString("en-US")} new · ` : ""
  const isPurchase = sheet.kind === "purchase"
  const margin = isPurchase
    ? "A purchase"
    : markup
      ? `Markup of ${formatMarkup(markup)}`
      : "No markup"
  const waiting = unticked > 0 && `${unticked.toLocaleString("en-US")} steep not ticked`

  function confirmUndo(): void {
    setAsking(false)
    undo.mutate({})
  }

  if (status === "running" || status === "undone") return null
  return (
    <ActionBar
      label={status === "failed" ? "Not finished" : waiting || added + margin}
      value={idle ? "Nothing to change" : countOf(changes, "change")}
    >
      <div className="flex shrink-0 gap-2">
        {status !== "preview" && !idle && (
          <Button
            variant="outline"
            aria-disabled={busy || undefined}
            onClick={() => setAsking(!busy)}
          >
            {undo.isPending ? "Undoing..." : "Undo"}
          </Button>
        )}
        {status === "applied" ? (
          <ButtonLink to={isPurchase ? PURCHASES_PATH : PRICES_PATH}>Done</ButtonLink>
        ) : (
          <Button
            className={status === "preview" ? "min-w-28" : undefined}
            disabled={idle}
            aria-disabled={busy || undefined}
            onClick={() => busy || apply.mutate({ steep_rows: ticked })}
          >
            {apply.isPending ? "Applying..." : status === "failed" ? "Apply Again" : "Apply"}
          </Button>
        )}
      </div>
      {asking && (
        <FormDialog
          variant="danger"
          title="Undo this sheet?"
          action="Undo Sheet"
          busyLabel="Undoing..."
          busy={undo.isPending}
          onSubmit={confirmUndo}
          onClose={() => setAsking(false)}
        >
          <p>
            Prices and stock go back to what they were before it
            {counts.create > 0 && ", and what it added is removed"}.
          </p>
          <p className="text-muted">Whatever has been changed since is left alone, and listed.</p>
        </FormDialog>
      )}
    </ActionBar>
  )
}
