import { BAD_MARKUP, formatMarkup, markUp, parseMarkup } from "#contract/markup"
import { formatRupees } from "#contract/money"
import type { Markup, PriceSheet } from "#contract/price-sheet"
import { useState, type ReactNode } from "react"
import { Button } from "~/ui/button"
import { FormSheet } from "~/ui/form-sheet"
import { TextField } from "~/ui/text-field"
import { useMistake } from "../../use-mistake"
import { useSheetWrite } from "../sheet/use-sheet-write"
import { TermRow } from "./term-row"

const EXAMPLE_COST = 50_000

export function MarkupRow({ sheet }: { sheet: PriceSheet }): ReactNode {
  const { markup } = sheet
  const [open, setOpen] = useState(false)
  return (
    <TermRow
      name="Markup"
      value={markup ? formatMarkup(markup) : "None"}
      onOpen={() => setOpen(true)}
    >
      {open && <MarkupDialog sheet={sheet} onClose={() => setOpen(false)} />}
    </TermRow>
  )
}

function MarkupDialog({ sheet, onClose }: { sheet: PriceSheet; onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState(sheet.markup ? formatMarkup(sheet.markup) : "")
  const markup = parseMarkup(typed)
  const { mutate, isPending } = useSheetWrite(sheet, "revise", onClose)
  return (
    <FormSheet
      title="Markup"
      onClose={onClose}
      action="Update Preview"
      busyLabel="Updating..."
      busy={isPending}
      onSubmit={() => mutate({ markup: typed })}
    >
      <p className="text-muted">
        Where the list gives your cost, add your margin. It is remembered for the next list.
      </p>
      <TextField
        label="Rupees or per cent"
        placeholder="1500 or 5%"
        autoComplete="off"
        hint={exampleOf(markup)}
        value={typed}
        onText={setTyped}
        {...useMistake(markup === undefined ? BAD_MARKUP : undefined)}
      />
      {sheet.markup && (
        <Button variant="outline" className="w-full" onClick={() => mutate({ markup: "" })}>
          Use No Markup
        </Button>
      )}
    </FormSheet>
  )
}

function exampleOf(markup: Markup | null | undefined): string {
  const price = formatRupees(markUp(EXAMPLE_COST, markup ?? null))
  return `${formatRupees(EXAMPLE_COST)} ${markup ? "becomes" : "stays"} ${price}.`
}
