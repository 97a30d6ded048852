import type { PriceSheet } from "#contract/price-sheet"
import { useState, type ReactNode } from "react"
import { Button } from "~/ui/button"
import { SelectField } from "~/ui/select-field"
import { Sheet } from "~/ui/sheet"
import { nameOf, type Lines } from "../price-lines"
import { useSheetWrite } from "../sheet/use-sheet-write"
import { ConfigurationPicker } from "./configuration-picker"
import { isMatched } from "./match-button"

const ALL_COLORS = ""

interface MatchDialogProps {
  sheet: PriceSheet
  /** The row's place in the sheet. */
  index: number
  onClose: () => void
}

export function MatchDialog({ sheet, index, onClose }: MatchDialogProps): ReactNode {
  const [row] = useState(sheet.rows[index])
  const [chosen, setChosen] = useState<Lines>()
  const [color, setColor] = useState(ALL_COLORS)
  const { mutate, isPending } = useSheetWrite(sheet, "revise", onClose)
  if (!row) return null

  function choose(colors: Lines): void {
    setChosen(colors)
    setColor(ALL_COLORS)
  }

  function match(variant_ids: string[]): void {
    if (!isPending) mutate({ match: { row: index, variant_ids } })
  }

  const footer = (
    <div className="grid grid-cols-1 gap-3">
      {chosen && chosen.length > 1 && (
        <SelectField
          label={`Color of ${nameOf(chosen)}`}
          value={color}
          choices={[
            [ALL_COLORS, "All colors"],
            ...chosen.map((line) => [line.variant_id, line.color ?? "No color"] as const),
          ]}
          onChoose={setColor}
        />
      )}
      {chosen?.length === 1 && <bdi className="text-sm font-medium">{nameOf(chosen)}</bdi>}
      <Button
        size="large"
        disabled={!chosen}
        aria-disabled={isPending || undefined}
        onClick={() => chosen && match(color ? [color] : chosen.map((line) => line.variant_id))}
      >
        {isPending ? "Updating..." : "Match"}
      </Button>
      {isMatched(row) && (
        <Button variant="ghost" onClick={() => match([])}>
          Forget the Match
        </Button>
      )}
    </div>
  )
  return (
    <Sheet title="Match by hand" footer={footer} onClose={onClose}>
      <p className="mb-3 text-sm text-muted">
        Which product does line {row.line},{" "}
        <bdi className="font-semibold text-ink">{`${row.title} ${row.choice}`.trim()}</bdi>, mean?
        Your answer is remembered.
      </p>
      <ConfigurationPicker words={row.title} chosen={chosen} onChoose={choose} />
    </Sheet>
  )
}
