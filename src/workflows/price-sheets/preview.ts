import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import {
  LAST_MARKUP,
  type HandChange,
  type Markup,
  type SheetRevision,
} from "#contract/price-sheet"
import type { CategoryHandle, Term } from "#contract/taxonomy"
import { PRICE_SHEETS } from "../../modules/price-sheets"
import type { Columns } from "../../modules/price-sheets/list/columns"
import { hasOwnPrices, isExport, Previewer } from "../../modules/price-sheets/preview"
import type { Rows, Worked } from "../../modules/price-sheets/preview"
import type { SheetFile } from "../../modules/price-sheets/read/file"
import type { Preview } from "../../modules/price-sheets/service"
import { readPriceBook } from "../../queries/price-sheets/book"
import { invalid } from "../../refusals"

export interface UploadTerms extends Pick<SheetRevision, "answers"> {
  category?: string
  markup?: Markup | null | typeof LAST_MARKUP
  columns?: Columns
}

export interface Revision extends Omit<SheetRevision, "markup"> {
  markup?: Markup | null
}

type Particulars = Omit<Preview, "previewed_at">

const DEFAULT_CATEGORY: CategoryHandle = "phone"

/** Each of these gives the id of a preview, and changes nothing in the shop. */
export async function previewFile(
  container: MedusaContainer,
  file: SheetFile,
  { category = DEFAULT_CATEGORY, markup: wanted, columns: given = {}, answers }: UploadTerms,
): Promise<string> {
  const { memory } = container.resolve(PRICE_SHEETS)
  const previewer = await Previewer.of(await readPriceBook(container))
  const { kind, columns, ...rows } = await previewer.read(file, await memory.columns(given))
  await keepAnswers(container, previewer, answers)
  const isLast = wanted === LAST_MARKUP
  const isOwn = isExport(rows.entries)
  const markup = isLast ? (isOwn ? null : await memory.markup()) : (wanted ?? null)
  const preview = { id: newId(), name: file.name, kind, markup, category, columns }
  let worked = await work(container, previewer, preview, rows)
  // An export without its ids, or the shop's own price list pasted back.
  if (isLast && hasOwnPrices(worked)) {
    preview.markup = null
    worked = await work(container, previewer, preview, rows)
  }
  await save(container, previewer, preview, worked)
  if (!isLast && wanted !== undefined && !isOwn) await memory.keepMarkup(markup)
  return preview.id
}

export async function previewByHand(
  container: MedusaContainer,
  changes: HandChange[],
): Promise<string> {
  const entries = changes.map(({ variant_id, price, stock }, at) => ({
    line: at + 1,
    cells: { id: variant_id, price: price?.to.toString(), stock: stock?.to.toString() },
    shown: { price: price?.from, stock: stock?.from },
  }))
  const terms = { markup: null, category: DEFAULT_CATEGORY, columns: {} }
  const preview = { id: newId(), name: "Changed by hand", kind: "by_hand" as const, ...terms }
  const previewer = await Previewer.of(await readPriceBook(container))
  const rows = { entries, rest: { unread: [], headings: [] } }
  await save(container, previewer, preview, await work(container, previewer, preview, rows))
  return preview.id
}

export async function revisePreview(
  container: MedusaContainer,
  id: string,
  { match, answers, ...revision }: Revision,
): Promise<string> {
  const sheets = container.resolve(PRICE_SHEETS)
  const record = await sheets.record(id)
  const [{ keys, ...rows }, book] = await Promise.all([sheets.source(id), readPriceBook(container)])
  const previewer = await Previewer.of(book)
  await keepAnswers(container, previewer, answers)
  if (match) {
    const ids = [...new Set(match.variant_ids)]
    const items = await book.items({ ids })
    if (items.length < ids.length) invalid("match: One of these variants is not in the shop.")
    const key = keys[match.row] ?? invalid("match: The sheet has no such row.")
    if (items.some(({ product_id }) => product_id !== items[0]?.product_id)) {
      invalid("match: A row can only mean variants of one product.")
    }
    await sheets.memory.keepMatch(key, ids)
  }
  const { name, kind, columns } = record
  const { markup = record.markup, category = record.category } = revision
  const preview = { id, name, kind, columns, markup, category }
  await save(container, previewer, preview, await work(container, previewer, preview, rows))
  if (revision.markup !== undefined && !isExport(rows.entries))
    await sheets.memory.keepMarkup(markup)
  return id
}

function newId(): string {
  return generateEntityId(undefined, "sheet")
}

function categoryOf({ book }: Previewer, handle: string, field: string): Term {
  const category = book.categories.find((each) => each.handle === handle)
  return category ?? invalid(`${field}: The shop has no category "${handle}".`)
}

async function keepAnswers(
  container: MedusaContainer,
  previewer: Previewer,
  answers: SheetRevision["answers"] = {},
): Promise<void> {
  for (const answer of Object.values(answers)) {
    const [, handle] = /^category:(.*)$/.exec(answer ?? "") ?? []
    if (handle) categoryOf(previewer, handle, "answers")
  }
  await container.resolve(PRICE_SHEETS).memory.keepAnswers(answers)
}

async function work(
  container: MedusaContainer,
  previewer: Previewer,
  preview: Particulars,
  rows: Rows,
): Promise<Worked> {
  const { memory } = container.resolve(PRICE_SHEETS)
  const category = categoryOf(previewer, preview.category, "category")
  if (rows.entries.length === 0) invalid(`"${preview.name}" has no rows with a model and a price.`)
  const [matches, answers] = await Promise.all([memory.matches(), memory.answers()])
  return previewer.plan(rows, { ...preview, category, matches, answers })
}

function save(
  container: MedusaContainer,
  { book }: Previewer,
  preview: Particulars,
  worked: Worked,
): Promise<void> {
  return container
    .resolve(PRICE_SHEETS)
    .savePreview({ ...preview, previewed_at: book.read_at }, worked)
}
