import { randomUUID } from "node:crypto"
import { isMangled } from "#contract/couriers"
import { IMEIS_PER_UNIT, imeisIn, normalizeImei } from "#contract/imei"
import { formatRupees } from "#contract/money"
import { MATCHED_BY_HAND, type SheetRow } from "#contract/price-sheet"
import { MAX_PURCHASE_LINES, type PurchaseLineInput } from "#contract/purchases"
import { invalid } from "../../../errors"
import { MAX_CELL_LENGTH } from "../../files/grid"
import { configurationOf, type LookupVariant } from "../lookup"
import { isBlank, RowProblem } from "../words/amounts"
import type { Planned } from "./change"
import { ProductNames } from "./names"
import { addNote, skip, type PreviewRow } from "./preview-row"
import { STOCK_NEEDS_COLOR, type Update } from "./updates"

const NOT_LISTED = new RowProblem(
  "The shop doesn't have this. Add the product and press Refresh, or say which one it is.",
  true,
)

/** A supplier's bill: each row adds its quantity at its cost, and no price changes. */
export function planPurchase(
  rows: SheetRow[],
  updates: Update[],
  missing: PreviewRow[],
  names: ProductNames,
  supplier: string | undefined,
): Planned[] {
  for (const each of missing) skip(each, NOT_LISTED)
  const seen = new Set<string>()
  const counts = new Map<string, number>()

  const bought = updates.flatMap((update) => {
    const { row, items, at } = update
    const [item] = items as [LookupVariant]
    row.title = names.byId.get(item.product_id)?.title ?? row.title
    row.choice = [configurationOf(item), items.length === 1 && item.color]
      .filter(Boolean)
      .join(" · ")
    if (update.byHand) Object.assign(row, { matchable: true, note: MATCHED_BY_HAND })

    const line = lineOf(update, seen)
    if (line instanceof RowProblem) {
      skip(update, line)
      return []
    }
    const before = counts.get(item.id) ?? item.stock
    row.stock = (before ?? 0) + line.quantity
    counts.set(item.id, row.stock)
    Object.assign(row, { action: "update", old_stock: before })
    if (typeof line.unit_cost !== "number") addNote(update, "Its cost is unknown.")
    else if (line.unit_cost > (item.price ?? Infinity))
      addNote(
        update,
        `It costs more than the ${formatRupees(item.price ?? 0)} that you sell it for.`,
      )
    if (line.imeis?.[0]) addNote(update, `IMEI ${line.imeis.join(", ")}`)
    return { line, at }
  })
  for (const row of rows) Object.assign(row, { cost: row.price ?? undefined, price: null })

  if (bought.length > MAX_PURCHASE_LINES)
    invalid(`A purchase has at most ${MAX_PURCHASE_LINES} rows. Split this sheet.`)
  if (bought.length === 0) return []
  const purchase = { key: randomUUID(), supplier, lines: bought.map(({ line }) => line) }
  return [{ change: { kind: "purchase", purchase }, rows: bought.map(({ at }) => at) }]
}

function lineOf(
  { parsed, items: [item, another] }: Update,
  seen: Set<string>,
): PurchaseLineInput | RowProblem {
  if (parsed.problem) return parsed.problem
  if (!item || another) return new RowProblem(STOCK_NEEDS_COLOR, true)

  const cells = [parsed.entry.cells.imei, parsed.entry.cells.imei2].map((cell = "") =>
    isBlank(cell) ? "" : cell,
  )
  if (cells.some((cell) => cell.length >= MAX_CELL_LENGTH - 1))
    return new RowProblem("One cell has too many IMEIs. Give each phone a row.")
  const [first = [], second = []] = cells.map(imeisIn)
  const typed = [...first, ...second]
  const wrong = typed.find((each) => !normalizeImei(each))
  if (wrong)
    return new RowProblem(
      isMangled(wrong)
        ? "Excel has shortened its IMEI. Format that column as text."
        : `"${wrong}" is not an IMEI.`,
    )

  // Two IMEIs in one cell may be one phone or two.
  const quantity = parsed.stock ?? (first.length === 1 ? 1 : undefined)
  if (!quantity) return new RowProblem("The row doesn't say how many were bought.")
  const imeis = typed.flatMap((each) => normalizeImei(each) ?? [])
  if (imeis.length > quantity * IMEIS_PER_UNIT)
    return new RowProblem(`It has ${imeis.length} IMEIs, which is too many for ${quantity}.`)
  const twice = imeis.find((imei, place) => seen.has(imei) || imeis.indexOf(imei) < place)
  if (twice) return new RowProblem(`IMEI ${twice} is in the sheet twice.`)

  for (const imei of imeis) seen.add(imei)
  return { variant_id: item.id, quantity, unit_cost: parsed.cost, imeis }
}
