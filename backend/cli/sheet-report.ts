import { formatMarkup } from "#contract/markup"
import { formatRupees } from "#contract/money"
import {
  PLAIN_ANSWERS,
  type Place,
  type PriceSheet,
  type SheetQuestion,
  type SheetRow,
} from "#contract/price-sheet"

/** A line for each row that does something or has something to say, and then the totals. */
export function describeSheet(sheet: PriceSheet): string {
  const { rows, unread, questions, counts, markup, status } = sheet
  const { create, update, unchanged, skip, left } = counts
  return [
    ...rows.filter(({ action, note }) => action !== "unchanged" || note).map(describeRow),
    ...unread.map((each) =>
      [`Not used: ${placeOf(each)}"${each.text}"`, each.reason].join(" ").trim(),
    ),
    ...questions.filter(({ answer }) => !answer).map(describeQuestion),
    `${create} new, ${update} updated, ${unchanged} unchanged, ${skip} skipped.`,
    markup && `Prices include a markup of ${formatMarkup(markup)}.`,
    left > 0 && `${left} of them could not be applied.`,
    status === "preview" && "This is a preview. Add --apply to make these changes.",
  ]
    .filter(Boolean)
    .join("\n")
}

function placeOf({ tab, line, column }: Place): string {
  const parts = [tab && `tab ${tab}`, line && `line ${line}`, column && `column ${column}`]
  return parts.map((part) => (part ? `${part}, ` : "")).join("")
}

function describeQuestion({ key, text, rows }: SheetQuestion): string {
  const answers = [...Object.keys(PLAIN_ANSWERS), "brand:NAME", "category:HANDLE"].join(", ")
  return `"${text}" holds back ${rows} of the rows. Say what they are with --answer "${key}=ANSWER": ${answers}.`
}

function describeRow(row: SheetRow): string {
  const { line, tab, action, title, choice, price, stock, old_price, old_stock } = row
  const isNew = action === "create"
  const was = old_price ? `${formatRupees(old_price)} → ` : ""
  const parts = [
    price !== null && (isNew || old_price !== undefined) && `${was}${formatRupees(price)}`,
    row.steep && "(a steep change)",
    isNew && stock !== null && `stock ${stock}`,
    old_stock !== undefined && `stock ${old_stock ?? "not counted"} → ${stock}`,
    ...[...(row.details ?? []), ...(row.specs ?? [])].map(
      ({ name, from, to }) => `(${name}: ${from ?? "none"} → ${to})`,
    ),
    row.brand && `(brand: ${row.brand})`,
    row.new_brand && `(new brand: ${row.new_brand})`,
    row.problem ?? row.note,
    row.left && `Not applied: ${row.left}`,
  ]
  const place = `${tab ? `${tab}, line` : "Line"} ${line}`
  return `${place}: ${action} ${`${title} ${choice}`.trim()}: ${parts.filter(Boolean).join(" ")}`
}
