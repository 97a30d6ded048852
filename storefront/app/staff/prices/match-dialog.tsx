import type { UseQueryResult } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { formatRupees } from "#contract/money"
import {
  MATCHED_BY_HAND,
  type PricePage,
  type PriceSheet,
  type SheetRow,
} from "#contract/price-sheet"
import { useDebounced } from "~/lib/browser"
import { productSearchOf } from "~/staff/addresses"
import { LoadStatus } from "~/staff/queries"
import { SearchField, TYPING_PAUSE_MS } from "~/staff/search-field"
import { Button } from "~/ui/button"
import { ChoiceRow } from "~/ui/choices"
import { Dialog } from "~/ui/dialog"
import { SelectField } from "~/ui/select-field"
import { nameOf, ProductLines, type Lines } from "./product-lines"
import { PRODUCTS_PER_PAGE, usePrices, useSheetWrite } from "./queries"

/** Of a row that can be matched. One that is skipped all the same has a note that it was. */
function isMatched({ action, note }: SheetRow): boolean {
  return action === "skip" ? Boolean(note?.startsWith(MATCHED_BY_HAND)) : action !== "create"
}

/** Stands out only where the row would otherwise be lost. */
export function MatchButton({ row, onClick }: { row: SheetRow; onClick: () => void }): ReactNode {
  const look =
    row.action === "skip"
      ? ({ variant: "soft", className: "mt-1" } as const)
      : ({ variant: "ghost", size: "compact", className: "-ms-2 -mt-1 -mb-3" } as const)
  const unmatched = row.action === "create" ? "Already in the Shop?" : "Match by Hand"
  return (
    <Button {...look} aria-haspopup="dialog" onClick={onClick}>
      {isMatched(row) ? "Change Match" : unmatched}
    </Button>
  )
}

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
    <Dialog title="Match by hand" footer={footer} onClose={onClose}>
      <p className="mb-3 text-sm text-muted">
        Which product does line {row.line},{" "}
        <bdi className="font-semibold text-ink">{`${row.title} ${row.choice}`.trim()}</bdi>, mean?
        Your answer is remembered.
      </p>
      <ConfigurationPicker words={row.title} chosen={chosen} onChoose={choose} />
    </Dialog>
  )
}

interface ConfigurationPickerProps {
  /** What to search for at first. */
  words: string
  chosen: Lines | undefined
  onChoose: (colors: Lines) => void
}

function ConfigurationPicker(props: ConfigurationPickerProps): ReactNode {
  const { words, chosen, onChoose } = props
  const { text, onText, found } = useProductSearch(words)
  const { data } = found
  return (
    <div className="min-h-64 space-y-2">
      <SearchField
        label="Find a product"
        placeholder="Find a product"
        value={text}
        onText={onText}
      />
      <LoadStatus of="the products" query={found} />
      {data && (
        <ProductLines lines={data.lines}>
          {(colors) => (
            <ChoiceRow
              name="configuration"
              aria-label={nameOf(colors)}
              aside={colors[0].price !== null && formatRupees(colors[0].price)}
              checked={colors[0].variant_id === chosen?.[0].variant_id}
              onChange={() => onChoose(colors)}
            >
              <bdi>{colors[0].configuration || colors[0].title}</bdi>
            </ChoiceRow>
          )}
        </ProductLines>
      )}
      <p role="status" className="text-sm text-muted">
        {data?.count === 0 && "No product matches. Try fewer words."}
        {data && data.count > PRODUCTS_PER_PAGE && "There are more. Type more of the name."}
      </p>
    </div>
  )
}

const MOST_WORDS = 5

interface ProductSearch {
  text: string
  onText: (text: string) => void
  found: UseQueryResult<PricePage>
}

/** A row's own words seldom find a product, so until staff type, they are cut down until they do. */
function useProductSearch(words: string): ProductSearch {
  const [opening, setOpening] = useState(productSearchOf(words).split(/\s+/, MOST_WORDS).join(" "))
  const [typed, setTyped] = useState<string>()
  const settled = useDebounced(typed, TYPING_PAUSE_MS)
  const found = usePrices(productSearchOf(settled ?? opening))
  const foundNone = found.data?.count === 0 && !found.isPlaceholderData
  if (typed === undefined && opening && foundNone) setOpening(loosen(opening))
  return { text: typed ?? opening, onText: setTyped, found }
}

/** `A15s 6/128`, then `A15s`, then `A15`, then nothing. */
function loosen(words: string): string {
  return (/^(.+) /.exec(words) ?? /^(.*\d)\D+$/.exec(words))?.[1] ?? ""
}
