import type { Markup, Place, SheetReport, SheetSummary, Unread } from "#contract/price-sheet"
import type { TaxonomyEntry } from "#contract/taxonomy"
import { HEADERS, LONG_FIELDS } from "../list/headers"
import { ownId, type RawRow } from "../list/raw-row"
import type { LookupVariant, PriceLookup } from "../lookup"
import { flatMapInSlices } from "../slices"
import { RowProblem } from "../words/amounts"
import { readCandidates, type Candidates, type Matches } from "./candidates"
import type { Plan } from "./change"
import { holdDisagreeing, planDetails, readEdits } from "./export-edits"
import { match, withFacts, type Found, type Missing } from "./match"
import { splitMissing } from "./missing"
import type { ProductNames } from "./names"
import { planNewProducts } from "./new-products"
import { planNewVariants, type NewVariantRow } from "./new-variants"
import { parseRow, type ParsedRow } from "./parse-row"
import { previewRowOf, skip, type PreviewRow } from "./preview-row"
import { planPurchase } from "./purchase"
import { Questions, type SheetAnswers } from "./questions"
import { planSpecs, type Mention } from "./specs"
import { planUpdates, type Update } from "./updates"

export interface PlanOptions {
  kind: SheetSummary["kind"]
  markup: Markup | null
  category: TaxonomyEntry
  matches: Matches
  answers: SheetAnswers
  /** Of a purchase. */
  supplier?: string
}

const GONE = new RowProblem("This is no longer in the shop.")

/** What applying these entries would do. `keys` are the rows' own, for matching them by hand. */
export async function planSheet(
  entries: RawRow[],
  { kind, markup, category, matches, answers, supplier }: PlanOptions,
  lookup: PriceLookup,
  names: ProductNames,
): Promise<Plan & { keys: string[] }> {
  const { vocabulary } = names
  const parsedRows = await flatMapInSlices(entries, (entry) =>
    parseRow(entry, { vocabulary, markup, answers }),
  )
  const candidates = await readCandidates(parsedRows, names, matches, lookup)
  const matched = await flatMapInSlices([...parsedRows.entries()], ([at, parsed]) => ({
    previewRow: previewRowOf(parsed, at),
    found: match(parsed, candidates),
  }))
  const questions = new Questions(
    matched.map(({ previewRow: { parsed }, found }) => ({
      asked: parsed.asked,
      price: parsed.price,
      like: itemLike(parsed, found, candidates),
    })),
  )

  const isKnown = (entry: RawRow): boolean => candidates.byId.has(ownId(entry) ?? "")
  // An export rebuilds a shop that has none of its variants. Its own shop has deleted the rest.
  const isOwn = kind === "by_hand" || entries.some(isKnown)
  const updates: Update[] = []
  const missing: (PreviewRow & Missing)[] = []
  await flatMapInSlices(matched, ({ previewRow, found }) => {
    const held = questions.hold(previewRow.parsed.asked, previewRow.row)
    const { entry } = previewRow.parsed
    if (held) skip(previewRow, held)
    else if (isOwn && ownId(entry) && !isKnown(entry)) skip(previewRow, GONE)
    else if ("items" in found) updates.push({ ...previewRow, ...found })
    else if (previewRow.parsed.problem) skip(previewRow, previewRow.parsed.problem)
    else if (found instanceof RowProblem) skip(previewRow, found)
    else missing.push({ ...previewRow, ...found })
  })

  const [rows, keys] = [
    matched.map(({ previewRow }) => previewRow.row),
    parsedRows.map(({ key }) => key),
  ]
  if (kind === "purchase") {
    return {
      rows,
      keys,
      changes: planPurchase(rows, updates, missing, names, supplier),
      questions: questions.all,
    }
  }

  const exported = updates.filter(({ parsed }) => isKnown(parsed.entry))
  const edits = kind === "by_hand" ? [] : readEdits(exported, candidates, markup)
  holdDisagreeing(edits)
  const { newVariants, newProducts } = await splitMissing(missing, candidates, {
    ...{ kind, category, brands: lookup.brands },
    hasUpdates: updates.length > 0,
    hasModels: entries.some(({ cells }) => /\d/.test(cells.model ?? "")),
  })
  const changes = [
    ...planUpdates(updates, names),
    ...planDetails(edits, candidates),
    ...planNewVariants(newVariants, candidates),
    ...(await planSpecs(mentionsIn([...updates, ...newVariants]), lookup)),
    ...(await planNewProducts(newProducts, { lookup, vocabulary, category })),
  ]
  return { rows, keys, changes, questions: questions.all }
}

/** The variant that the row would reprice. For a new one, the product's cheapest if that is dearer. */
function itemLike(
  { price = 0, facts }: ParsedRow,
  found: Found | Missing | RowProblem,
  candidates: Candidates,
): LookupVariant | undefined {
  if ("items" in found) return found.items[0]
  const products = found instanceof RowProblem ? [] : (found.nameMatch?.products ?? [])
  const siblings = withFacts(
    products.flatMap(({ id }) => candidates.byProduct.get(id) ?? []),
    facts,
  )
  const [cheapest] =
    siblings instanceof RowProblem
      ? []
      : siblings.toSorted((a, b) => (a.price ?? 0) - (b.price ?? 0))
  return price < (cheapest?.price ?? 0) ? cheapest : undefined
}

function mentionsIn(previewRows: (Update | NewVariantRow)[]): Mention[] {
  return previewRows.flatMap((previewRow) => {
    const [item] = "items" in previewRow ? previewRow.items : previewRow.siblings
    return item ? { previewRow, product_id: item.product_id } : []
  })
}

/** In a distributor's sheet, these are read only for what it adds. */
const FOR_NEW = ["warranty", "sold_out", "hidden", ...LONG_FIELDS] as const

function placeKey({ tab, line, column }: Place): string {
  return [tab, line, column].join("\n")
}

/** Words that staff have explained are used, and those that they have not are not. */
export function reportOf(
  { unread, headings }: Omit<SheetReport, "questions">,
  entries: RawRow[],
  { rows, questions }: Plan,
  isPurchase: boolean,
): SheetReport {
  const asked = new Set(questions.map(placeKey))
  const open = questions.flatMap(({ tab, line, column, text, answer }) =>
    answer ? [] : { tab, line, column, text, reason: "It is not understood." },
  )
  const answered = questions.flatMap(({ tab, line, column, text, answer }) =>
    answer ? { tab, line, column, text, meaning: "As you answered" } : [],
  )
  const old = entries.filter((entry, at) => !ownId(entry) && rows[at]?.action !== "create")
  const idle = FOR_NEW.filter((field) => old.some(({ cells }) => cells[field])).map((field) => {
    const [column] = HEADERS[field]
    return {
      column,
      text: column,
      reason: "Only what is new takes this from a sheet that isn't the shop's export.",
    }
  })
  const ids = old.find(({ cells }) => cells.id ?? cells.handle) && {
    text: "ID",
    reason: "These are not the shop's.",
  }
  const all: Unread[] = [
    ...unread.filter((each) => each.reason ?? !asked.has(placeKey(each))),
    ...open,
    ...idle,
    ...(ids ? [ids] : []),
    ...(!isPurchase && entries.some(({ cells }) => cells.imei ?? cells.imei2)
      ? [{ column: "IMEI", text: "IMEI", reason: "Only a purchase takes this." }]
      : []),
  ]
  return { unread: inOrder(all), headings: inOrder([...headings, ...answered]), questions }
}

/** Each once, by tab and line. */
function inOrder<Item extends Unread>(items: Item[]): Item[] {
  const once = new Map(items.map((item) => [`${placeKey(item)}\n${item.text}`, item]))
  return [...Map.groupBy(once.values(), ({ tab }) => tab).values()].flatMap((ofTab) =>
    ofTab.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
  )
}
