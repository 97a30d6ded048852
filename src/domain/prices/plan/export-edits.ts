// A row with one of the shop's own ids changes only the cells that were edited since its export.
import { markUp } from "#contract/markup"
import type { Markup } from "#contract/price-sheet"
import { CONDITION_LABELS, PTA_LABELS } from "#contract/product"
import { isAsExported } from "../export"
import { HEADERS, LONG_FIELDS, type Field } from "../list/headers"
import type { RawRow } from "../list/raw-row"
import type { LookupVariant } from "../lookup"
import { RowProblem } from "../words/amounts"
import { categoryCalled } from "../words/categories"
import { capacityIn } from "../words/configuration"
import { isNo, isYes } from "../words/facts"
import { keyOf } from "../words/text"
import type { Vocabulary } from "../words/vocabulary"
import type { Candidates } from "./candidates"
import type { DetailChange, DetailMove, Planned } from "./change"
import type { NamedProduct } from "./names"
import { factsIn } from "./parse-row"
import { addNote, isSkipped, placeOf, skip } from "./preview-row"
import type { Update } from "./updates"

type Value = DetailMove["to"]

/** A row of the export, with its variant and its product as they are now. */
export interface ExportEdit {
  update: Update
  item: LookupVariant
  product: NamedProduct
  moves: DetailMove[]
}

/** These tell one variant from another, or find it. The product's form changes them. */
const FIXED = ["ram", "storage", "color", "sku", "handle"] as const

const DETAILS = {
  model: "title",
  brand: "brand",
  category: "category",
  hidden: "hidden",
  sold_out: "sold_out",
  pta: "pta_status",
  condition: "condition",
  warranty: "warranty",
} as const

type Detail = keyof typeof DETAILS

const OF_PRODUCT: Detail[] = ["model", "brand", "category", "hidden"]

/** Leaves in each parsed row only what was edited. Call it before the updates are planned. */
export function readEdits(
  updates: Update[],
  candidates: Candidates,
  markup: Markup | null,
): ExportEdit[] {
  const edits = updates.flatMap((update): ExportEdit | [] => {
    const [{ id, product_id }] = update.items as [LookupVariant]
    const [item, product] = [candidates.stored.get(id), candidates.names.byId.get(product_id)]
    return item && product ? { update, item, product, moves: [] } : []
  })
  for (const same of Map.groupBy(edits, ({ item }) => item.id).values()) holdCopies(same)
  for (const edit of edits) {
    const fixed = editedFixed(edit)
    const long = LONG_FIELDS.find(
      (field) =>
        edit.update.parsed.entry.cells.exported && isEdited(edit.update.parsed.entry, field),
    )
    if (long)
      addNote(edit.update, `"${HEADERS[long][0]}" stays as it is: change it in the product's form.`)
    const problem = fixed
      ? new RowProblem(
          `A sheet can't change a variant's ${fixed}. If this row is a new variant, empty its ID.`,
        )
      : readDetails(edit, candidates.names.vocabulary)
    if (isSkipped(edit.update)) continue
    if (problem) skip(edit.update, problem)
    else keepEdited(edit, markup)
  }
  return edits
}

/** Without its fingerprint, a sheet's filled cells all count as edited. */
function isEdited(
  { cells, blank = [] }: RawRow,
  name: string,
  cell = cells[name as Field],
): boolean {
  // Excel saves Urdu as question marks, unless it is told to use UTF-8.
  if (cell?.includes("??") || (!cell && !blank.includes(name as Field))) return false
  const { exported, id = "" } = cells
  return exported ? !isAsExported(exported, id, name, cell ?? "") : Boolean(cell)
}

function editedFixed({ update: { parsed }, item, product }: ExportEdit): string | undefined {
  const { entry } = parsed
  const now = { ...item, handle: product.handle }
  const differs = (cell = "", value?: string | null): boolean =>
    keyOf(capacityIn(cell) ?? cell) !== keyOf(capacityIn(value ?? "") ?? value ?? "")
  const field = FIXED.slice(0, entry.cells.exported ? undefined : -2).find(
    (each) => isEdited(entry, each) && differs(entry.cells[each], now[each]),
  )
  const option = Object.entries(entry.options ?? {}).find(
    ([name, cell]) => isEdited(entry, name, cell) && differs(cell, item.others[name]),
  )
  return field ? HEADERS[field][0] : option?.[0]
}

/** Of rows with one id, only the one that still names the variant goes on, if there is one such. */
function holdCopies(same: ExportEdit[]): void {
  const cellsOf = ({ update }: ExportEdit): string =>
    JSON.stringify([update.parsed.entry.cells, update.parsed.entry.options])
  if (new Set(same.map(cellsOf)).size === 1) return
  const originals = same.filter((edit) => !editedFixed(edit) && !isRenamed(edit))
  for (const edit of same) {
    if (originals.length === 1 && originals[0] === edit) continue
    const other = (same.find((each) => each !== edit) ?? edit).update
    const advice = "If it is a new product or variant, empty its ID."
    skip(edit.update, new RowProblem(`It has the same ID as ${placeOf(other)}. ${advice}`))
  }
}

function isRenamed({
  update: {
    parsed: { entry },
  },
  product,
}: ExportEdit): boolean {
  return isEdited(entry, "model") && keyOf(entry.cells.model ?? "") !== keyOf(product.title)
}

function keepEdited({ update, item }: ExportEdit, markup: Markup | null): void {
  const { parsed, row } = update
  const { entry } = parsed
  if (!entry.cells.exported) return
  // A markup that staff ask for goes onto today's price.
  const cost = isEdited(entry, "price") ? parsed.cost : (item.price ?? undefined)
  const price = cost && markUp(cost, markup)
  const stock = isEdited(entry, "stock") ? parsed.stock : (item.stock ?? undefined)
  const specs = Object.entries(entry.specs ?? {}).filter(([name, cell]) =>
    isEdited(entry, name, cell),
  )
  update.parsed = {
    ...parsed,
    cost,
    price,
    stock,
    entry: { ...entry, specs: Object.fromEntries(specs) },
  }
  Object.assign(row, {
    price: price ?? null,
    stock: stock ?? null,
    cost: cost === price ? undefined : cost,
  })
  for (const field of ["price", "stock"] as const) {
    if (isEdited(entry, field) && !entry.cells[field])
      addNote(update, `An empty ${field} changes nothing.`)
  }
}

function readDetails(edit: ExportEdit, vocabulary: Vocabulary): RowProblem | undefined {
  const { update, item, product } = edit
  const { entry } = update.parsed
  const now = {
    ...item,
    ...product,
    category: product.categories[0] ?? null,
    sold_out: item.sold_out || product.sold_out,
  }
  for (const [cell, field] of Object.entries(DETAILS) as [Detail, DetailMove["field"]][]) {
    if (!isEdited(entry, cell)) continue
    // A program may send the shop's ids with its own names.
    if (!entry.cells.exported && OF_PRODUCT.slice(0, -1).includes(cell)) {
      if (cell === "model" && isRenamed(edit))
        addNote(update, `The name stays, since the sheet has no column "${HEADERS.exported[0]}".`)
      continue
    }
    const to = valueIn(entry, cell, vocabulary)
    if (to instanceof RowProblem) return to
    if (to === now[field]) continue
    const variant_id = OF_PRODUCT.includes(cell) ? undefined : item.id
    edit.moves.push({ variant_id, field, name: HEADERS[cell][0], from: now[field], to })
    if (cell === "sold_out" || cell === "condition")
      update.edited = { ...update.edited, [field]: to }
  }
  return undefined
}

function valueIn(entry: RawRow, field: Detail, vocabulary: Vocabulary): Value | RowProblem {
  const cell = entry.cells[field]
  const unknown = (what: string): RowProblem =>
    new RowProblem(`The shop has no ${what} "${cell}". Add it first.`)
  switch (field) {
    case "model":
      return cell ?? new RowProblem("A product needs a name.")
    case "warranty":
      return cell ?? null
    case "brand":
      return cell ? (vocabulary.brands.known(cell)?.handle ?? unknown("brand")) : null
    case "category":
      return cell
        ? (categoryCalled(cell, vocabulary.categories.all)?.handle ?? unknown("category"))
        : null
    case "hidden":
    case "sold_out":
      if (!cell || isYes(cell) || isNo(cell)) return isYes(cell)
      return new RowProblem(`"${cell}" under ${HEADERS[field][0]} is neither yes nor no.`)
    default: {
      const facts = factsIn(entry, field, vocabulary)
      return facts instanceof RowProblem ? facts : (facts[DETAILS[field]] ?? null)
    }
  }
}

/** Holds back the rows of one product that give it two names, or the like. */
export function holdDisagreeing(edits: ExportEdit[]): void {
  const live = edits.filter(({ update }) => !isSkipped(update))
  const claims = live.flatMap((edit) =>
    edit.moves.flatMap((move) => (move.variant_id ? [] : { ...edit, move })),
  )
  for (const same of Map.groupBy(claims, ({ product, move }) => product.id + move.field).values()) {
    for (const { update, move } of same) {
      const rival = same.find((each) => each.move.to !== move.to)
      if (rival)
        skip(
          update,
          new RowProblem(`It disagrees with ${placeOf(rival.update)} about the ${move.name}.`),
        )
    }
  }
}

/** Call it after the updates are planned, which may skip more rows. */
export function planDetails(edits: ExportEdit[], candidates: Candidates): Planned<DetailChange>[] {
  const live = edits.filter(({ update, moves }) => moves.length > 0 && !isSkipped(update))
  return [...Map.groupBy(live, ({ product }) => product)].map(([product, own]) => {
    const items = candidates.byProduct.get(product.id) ?? []
    for (const { update, moves } of own) {
      update.row.action = "update"
      const shared = moves.filter(({ variant_id }) => !variant_id).map(({ name }) => name)
      if (shared[0] && items[1]) addNote(update, `All its variants get this: ${shared.join(", ")}.`)
      update.row.details = moves.map((move) => ({
        name: move.name,
        from: wordFor(move.field, move.from, candidates.names.vocabulary),
        to: wordFor(move.field, move.to, candidates.names.vocabulary) ?? "none",
      }))
    }
    const all = own.flatMap(({ moves }) => moves)
    const moves = [
      ...new Map(all.map((move) => [`${move.variant_id} ${move.field}`, move])).values(),
    ]
    return {
      change: {
        kind: "details",
        product_id: product.id,
        moves: product.sold_out ? reopening(moves, items) : moves,
      },
      rows: own.map(({ update }) => update.at),
    }
  })
}

/** To put one variant of a sold-out product back on sale, the mark moves to its other variants. */
function reopening(moves: DetailMove[], items: LookupVariant[]): DetailMove[] {
  const opened = moves.filter(({ field }) => field === "sold_out")
  const [first] = opened
  if (!first) return moves
  const marks = items.flatMap(({ id, sold_out: from }) => {
    const to = !opened.some(({ variant_id }) => variant_id === id)
    return from === to ? [] : { ...first, variant_id: id, from, to }
  })
  return [
    ...moves.filter((move) => !opened.includes(move)),
    { ...first, variant_id: undefined },
    ...marks,
  ]
}

function wordFor(field: DetailMove["field"], value: Value, vocabulary: Vocabulary): string | null {
  if (typeof value === "boolean") return value ? "yes" : "no"
  if (value === null || field === "title" || field === "warranty") return value
  if (field === "brand") return vocabulary.brands.withHandle(value)?.name ?? value
  const labels: Record<string, string> = { ...PTA_LABELS, ...CONDITION_LABELS }
  return field === "category" ? vocabulary.categories.nameOf([value]) : (labels[value] ?? value)
}
