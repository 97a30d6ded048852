import { useIsMutating } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { formatMarkup } from "#contract/markup"
import { formatRupees } from "#contract/money"
import type { PriceSheet } from "#contract/price-sheet"
import { countOf } from "~/lib/count-of"
import { PRICES_PATH, PURCHASES_PATH } from "~/staff/addresses"
import { ActionBar } from "~/ui/action-bar"
import { Button, ButtonLink } from "~/ui/button"
import { FormDialog } from "~/ui/form"
import { usePastedList } from "./new-sheet"
import { changesOf } from "./past-sheets"
import { useSheetWrite } from "./queries"

function billOf({ rows }: PriceSheet): number {
  return rows
    .filter(({ action }) => action === "update")
    .reduce(
      (sum, { cost = 0, stock, old_stock }) => sum + cost * ((stock ?? 0) - (old_stock ?? 0)),
      0,
    )
}

function leftOutOf({ rows, unread }: PriceSheet): string[] {
  const skipped = rows.filter(({ action }) => action === "skip")
  return [...skipped.map(({ title }) => title), ...unread.map(({ text }) => text)]
}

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
  const [checking, setChecking] = useState(false)
  // Also while the preview is worked out afresh: only what is on show may be applied.
  const busy = useIsMutating() > 0
  const unticked = status === "preview" ? counts.steep - ticked.length : 0
  const idle = counts.create + counts.update === unticked
  const added = counts.create > 0 ? `${counts.create.toLocaleString("en-US")} new · ` : ""
  const isPurchase = sheet.kind === "purchase"
  const bill = formatRupees(billOf(sheet))
  const margin = isPurchase
    ? `A bill of ${bill}`
    : markup
      ? `Markup of ${formatMarkup(markup)}`
      : "No markup"
  const waiting = unticked > 0 && `${unticked.toLocaleString("en-US")} steep not ticked`

  const mayBeShort = isPurchase && status === "preview" && counts.skip + sheet.unread.length > 0

  function confirmUndo(): void {
    setAsking(false)
    undo.mutate({})
  }

  if (status === "running" || status === "undone") return null
  return (
    <ActionBar
      label={status === "failed" ? "Not finished" : waiting || added + margin}
      value={idle ? "Nothing to change" : countOf(changesOf(sheet) - unticked, "change")}
    >
      <div className="flex shrink-0 gap-2">
        {(sheet.changed > 0 || status === "failed") && (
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
            onClick={() =>
              busy || (mayBeShort ? setChecking(true) : apply.mutate({ steep_rows: ticked }))
            }
          >
            {apply.isPending ? "Applying..." : status === "failed" ? "Apply Again" : "Apply"}
          </Button>
        )}
      </div>
      {checking && (
        <FormDialog
          title={`Record a bill of ${bill}?`}
          action="Record the Bill"
          busyLabel="Applying..."
          busy={apply.isPending}
          onSubmit={() => {
            setChecking(false)
            apply.mutate({})
          }}
          onClose={() => setChecking(false)}
        >
          <p>Compare that with your supplier’s total. These are not in it:</p>
          <ul className="list-disc ps-5">
            {leftOutOf(sheet).map((text, place) => (
              <li key={place}>
                <bdi>{text}</bdi>
              </li>
            ))}
          </ul>
          <p className="text-muted">Add freight afterwards, on the supplier’s page.</p>
        </FormDialog>
      )}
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
