import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import {
  isCostHeader,
  LAST_MARKUP,
  type HandChange,
  type Markup,
  type SheetMode,
  type SheetRevision,
} from "#contract/price-sheet"
import type { CategoryHandle, TaxonomyEntry } from "#contract/taxonomy"
import type { ColumnChoices, Columns } from "../../domain/prices/list/columns"
import {
  hasOwnPrices,
  isExport,
  Previewer,
  type PreviewInput,
  type PreviewResult,
} from "../../domain/prices/preview"
import type { SheetFile } from "../../domain/files/file"
import { invalid, invalidField } from "../../errors"
import { PRICE_SHEETS, type Preview } from "../../modules/price-sheets"
import { readPriceLookup } from "../../queries/prices/lookup"

export interface ImportOptions extends Pick<SheetRevision, "answers"> {
  category?: string
  markup?: Markup | null | typeof LAST_MARKUP
  columns?: Columns
  mode?: SheetMode
  /** Of a purchase. */
  supplier?: string
}

export interface Revision extends Omit<SheetRevision, "markup"> {
  markup?: Markup | null
}

type PreviewDetails = Omit<Preview, "previewed_at">

const DEFAULT_CATEGORY: CategoryHandle = "phone"

/** Each of these gives the id of a preview, and changes nothing in the shop. */
export async function previewFile(
  container: MedusaContainer,
  file: SheetFile,
  {
    category = DEFAULT_CATEGORY,
    markup: wanted,
    columns: given = {},
    answers,
    mode,
    supplier,
  }: ImportOptions,
  created_by: string,
): Promise<string> {
  const { savedAnswers } = container.resolve(PRICE_SHEETS)
  const previewer = await Previewer.of(await readPriceLookup(container))
  if (mode === "purchase") {
    // What staff choose here is not remembered, or the next price list would sell at cost.
    const choices: ColumnChoices = {
      given,
      wasChosen: (field, header) => field === "price" && isCostHeader(header),
      keep: () => Promise.resolve(),
    }
    const { columns, entries, rest } = await previewer.read(file, choices)
    await keepAnswers(container, previewer, answers)
    const preview = {
      id: newId(),
      name: file.name,
      kind: mode,
      markup: null,
      category,
      columns,
      created_by,
    }
    await save(
      container,
      previewer,
      preview,
      await planPreview(container, previewer, preview, { entries, rest, supplier }),
    )
    return preview.id
  }

  const { kind, columns, ...rows } = await (mode === "catalog"
    ? previewer.readCatalog(file)
    : previewer.read(file, await savedAnswers.columns(given)))
  await keepAnswers(container, previewer, answers)
  const isLast = wanted === LAST_MARKUP
  const isOwn = isExport(rows)
  const markup = isLast ? (isOwn ? null : await savedAnswers.markup()) : (wanted ?? null)
  const preview = { id: newId(), name: file.name, kind, markup, category, columns, created_by }
  let result = await planPreview(container, previewer, preview, rows)
  // An export without its ids, or the shop's own price list pasted back.
  if (isLast && hasOwnPrices(result)) {
    preview.markup = null
    result = await planPreview(container, previewer, preview, rows)
  }
  await save(container, previewer, preview, result)
  if (!isLast && wanted !== undefined && !isOwn) await savedAnswers.keepMarkup(markup)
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
  const options = { markup: null, category: DEFAULT_CATEGORY, columns: {} }
  const preview = { id: newId(), name: "Changed by hand", kind: "by_hand" as const, ...options }
  const ids = changes.map(({ variant_id }) => variant_id)
  const previewer = await Previewer.of(await readPriceLookup(container, ids))
  const rows = { entries, rest: { unread: [], headings: [] } }
  await save(container, previewer, preview, await planPreview(container, previewer, preview, rows))
  return preview.id
}

export async function revisePreview(
  container: MedusaContainer,
  id: string,
  { match, answers, ...revision }: Revision,
): Promise<string> {
  const sheets = container.resolve(PRICE_SHEETS)
  const record = await sheets.record(id)
  const [{ keys, ...rows }, lookup] = await Promise.all([
    sheets.source(id),
    readPriceLookup(container),
  ])
  const previewer = await Previewer.of(lookup)
  await keepAnswers(container, previewer, answers)
  if (match) {
    const ids = [...new Set(match.variant_ids)]
    const items = await lookup.items({ ids })
    if (items.length < ids.length)
      invalidField(["match"], "One of these variants is not in the shop.")
    const key = keys[match.row] ?? invalidField(["match"], "The sheet has no such row.")
    if (items.some(({ product_id }) => product_id !== items[0]?.product_id)) {
      invalidField(["match"], "A row can only mean variants of one product.")
    }
    await sheets.savedAnswers.keepMatch(key, ids)
  }
  const { name, kind, columns } = record
  if (kind === "purchase" && revision.markup)
    invalidField(["markup"], "A purchase changes no price, so it takes none.")
  const { markup = record.markup, category = record.category } = revision
  const preview = { id, name, kind, columns, markup, category }
  await save(container, previewer, preview, await planPreview(container, previewer, preview, rows))
  if (revision.markup !== undefined && kind !== "purchase" && !isExport(rows))
    await sheets.savedAnswers.keepMarkup(markup)
  return id
}

function newId(): string {
  return generateEntityId(undefined, "sheet")
}

function categoryOf({ lookup }: Previewer, handle: string, field: string): TaxonomyEntry {
  const category = lookup.categories.find((each) => each.handle === handle)
  return category ?? invalidField([field], `The shop has no category "${handle}".`)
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
  await container.resolve(PRICE_SHEETS).savedAnswers.keepAnswers(answers)
}

async function planPreview(
  container: MedusaContainer,
  previewer: Previewer,
  preview: PreviewDetails,
  rows: PreviewInput,
): Promise<PreviewResult> {
  const { savedAnswers } = container.resolve(PRICE_SHEETS)
  const category = categoryOf(previewer, preview.category, "category")
  if ((rows.products ?? rows.entries).length === 0)
    invalid(`"${preview.name}" has no rows with a model and a price.`)
  // A change by hand names its variant by id, and so raises no question.
  const [matches, answers] =
    preview.kind === "by_hand"
      ? [new Map<never, never>(), new Map<never, never>()]
      : await Promise.all([savedAnswers.matches(), savedAnswers.answers()])
  return previewer.plan(rows, { ...preview, category, matches, answers })
}

function save(
  container: MedusaContainer,
  { lookup }: Previewer,
  preview: PreviewDetails,
  result: PreviewResult,
): Promise<void> {
  return container
    .resolve(PRICE_SHEETS)
    .savePreview({ ...preview, previewed_at: lookup.read_at }, result)
}
