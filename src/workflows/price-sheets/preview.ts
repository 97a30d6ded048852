import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import {
  LAST_MARKUP,
  type HandChange,
  type Markup,
  type SheetRevision,
} from "#contract/price-sheet"
import type { CategoryHandle } from "#contract/taxonomy"
import { PRICE_SHEETS } from "../../modules/price-sheets"
import type { PriceBook } from "../../modules/price-sheets/book"
import { planSheet } from "../../modules/price-sheets/plan/plan"
import type { Columns } from "../../modules/price-sheets/read/columns"
import { ownId, type Entry } from "../../modules/price-sheets/read/entry"
import { readFile, type SheetFile } from "../../modules/price-sheets/read/file"
import type { Preview } from "../../modules/price-sheets/service"
import { Brands } from "../../modules/price-sheets/words/brands"
import { readPriceBook } from "../../queries/price-sheets/book"
import { invalid } from "../../refusals"

export interface UploadTerms {
  category?: string
  markup?: Markup | null | typeof LAST_MARKUP
  columns?: Columns
}

export interface Revision extends Omit<SheetRevision, "markup"> {
  markup?: Markup | null
}

const DEFAULT_CATEGORY: CategoryHandle = "phone"

/** Each of these gives the id of a preview, and changes nothing in the shop. */
export async function previewFile(
  container: MedusaContainer,
  file: SheetFile,
  { category = DEFAULT_CATEGORY, markup: wanted, columns: given = {} }: UploadTerms,
): Promise<string> {
  const { memory } = container.resolve(PRICE_SHEETS)
  const [book, answers] = await Promise.all([readPriceBook(container), memory.answers(given)])
  const { kind, headers, columns, entries } = await readFile(file, answers, new Brands(book.brands))
  const isLast = wanted === LAST_MARKUP
  const markup = isLast ? (isExport(entries) ? null : await memory.markup()) : (wanted ?? null)
  const preview = { id: newId(), name: file.name, kind, markup, category, columns }
  await save(container, preview, entries, book)

  const answered = Object.entries(columns).filter(([field]) => field in given)
  await memory.keepAnswers(Object.fromEntries(answered), headers)
  if (!isLast && wanted !== undefined && !isExport(entries)) await memory.keepMarkup(markup)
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
  const preview = { id: newId(), name: "Changed by hand", kind: "by_hand" as const }
  const terms = { markup: null, category: DEFAULT_CATEGORY, columns: {} }
  await save(container, { ...preview, ...terms }, entries, await readPriceBook(container))
  return preview.id
}

export async function revisePreview(
  container: MedusaContainer,
  id: string,
  { match, ...revision }: Revision,
): Promise<string> {
  const sheets = container.resolve(PRICE_SHEETS)
  const record = await sheets.record(id)
  const [{ entries, keys }, book] = await Promise.all([sheets.source(id), readPriceBook(container)])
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
  await save(container, { id, name, kind, columns, markup, category }, entries, book)
  if (revision.markup !== undefined && !isExport(entries)) await sheets.memory.keepMarkup(markup)
  return id
}

function newId(): string {
  return generateEntityId(undefined, "sheet")
}

/** Its prices are the shop's own, and no distributor's. */
function isExport(entries: Entry[]): boolean {
  return entries.some(ownId)
}

async function save(
  container: MedusaContainer,
  preview: Omit<Preview, "previewed_at">,
  entries: Entry[],
  book: PriceBook,
): Promise<void> {
  const sheets = container.resolve(PRICE_SHEETS)
  const category =
    book.categories.find(({ handle }) => handle === preview.category) ??
    invalid(`category: The shop has no category "${preview.category}".`)
  const terms = { ...preview, category, matches: await sheets.memory.matches() }
  const { keys, ...plan } = await planSheet(entries, terms, book)
  if (plan.rows.length === 0) invalid(`"${preview.name}" has no rows with a model and a price.`)
  await sheets.savePreview({ ...preview, previewed_at: book.read_at }, plan, { entries, keys })
}
