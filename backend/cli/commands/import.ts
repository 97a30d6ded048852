import { readFile } from "node:fs/promises"
import path from "node:path"
import { setTimeout } from "node:timers/promises"
import { formatMarkup } from "#contract/markup"
import { formatRupees } from "#contract/money"
import {
  PLAIN_ANSWERS,
  type Place,
  type PriceSheet,
  type SheetQuestion,
  type SheetRow,
} from "#contract/price-sheet"
import { Failure, step } from "#setup/progress"
import { stopping } from "#setup/stopping"
import { operate } from "../operate"
import type { Operator } from "../operator"

export interface ImportOptions {
  apply?: boolean
  mode?: string
  markup?: string
  category?: string
  /** Each as `field=header`. */
  column?: string[]
  /** Each as `words=answer`. */
  answer?: string[]
}

export async function importSheet(file: string, options: ImportOptions): Promise<void> {
  const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Failure(`${file} can't be read (${code}).`)
  })
  const form = new FormData()
  form.set("file", new Blob([bytes]), path.basename(file))
  form.set(
    "columns",
    pairsOf(options.column, `--column takes a field and a header, as in "price=Retail Price".`),
  )
  form.set(
    "answers",
    pairsOf(options.answer, `--answer takes words and what they mean, as in "jv=non_pta".`),
  )
  if (options.mode !== undefined) form.set("mode", options.mode)
  if (options.markup !== undefined) form.set("markup", options.markup)
  if (options.category !== undefined) form.set("category", options.category)

  const sheet = await operate(async (operator) => {
    const preview = await operator.previewSheet(form)
    return options.apply ? step("Applying the sheet", () => apply(operator, preview.id)) : preview
  })
  console.log(describeSheet(sheet))
  if (sheet.failure) throw new Failure(`${sheet.failure} Import it again to finish it.`)
}

/** `name=value` pairs, as JSON. */
function pairsOf(pairs: string[] = [], problem: string): string {
  const entries = pairs.map((pair) => {
    const parts = /^([^=]+)=(.*)$/.exec(pair)
    if (!parts) throw new Failure(problem)
    return parts.slice(1)
  })
  return JSON.stringify(Object.fromEntries(entries))
}

async function apply(operator: Operator, id: string): Promise<PriceSheet> {
  let { status } = await operator.applySheet(id)
  while (status === "running") {
    await setTimeout(500, null, { signal: stopping })
    status = (await operator.sheet(id, { rows: false })).status
  }
  return operator.sheet(id, { rows: true })
}

/** A line for each row that does something or has something to say, and then the totals. */
function describeSheet(sheet: PriceSheet): string {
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
    row.left && `${row.outcome === "partly" ? "Applied only in part" : "Not applied"}: ${row.left}`,
  ]
  const place = `${tab ? `${tab}, line` : "Line"} ${line}`
  return `${place}: ${action} ${`${title} ${choice}`.trim()}: ${parts.filter(Boolean).join(" ")}`
}
