import { formatRupees } from "#contract/money"
import { isSteep, MATCHED_BY_HAND } from "#contract/price-sheet"
import { shopperNotes } from "#contract/shoppers-view"
import { configurationOf, type LookupVariant } from "../lookup"
import { RowProblem } from "../words/amounts"
import type { Planned, ValueChange } from "./change"
import type { Found } from "./match"
import type { ProductNames } from "./names"
import { addNote, isSkipped, placeOf, skip, skipDisagreeing, type PreviewRow } from "./preview-row"

export interface Update extends PreviewRow, Found {
  /** What an edited export sets, of the things that shoppers see beside the price. */
  edited?: Partial<Pick<LookupVariant, "sold_out" | "condition">>
}

export const STOCK_NEEDS_COLOR = "Stock is kept for each color, and the row names none."

/** Of the shop's price. In "14C - 1000" the dash is a minus. */
const LARGEST_CHANGE = 0.25

/** Fills in the rows that have found their variants, and gives what they change. */
export function planUpdates(updates: Update[], names: ProductNames): Planned<ValueChange>[] {
  for (const update of updates) if (!isSkipped(update)) describe(update, names)
  const claims = updates
    .filter((update) => !isSkipped(update))
    .flatMap((update) => update.items.map(({ id }) => ({ id, update })))
  for (const same of Map.groupBy(claims, ({ id }) => id).values()) {
    if (same.length > 1) skipDisagreeing(same.map(({ update }) => update))
  }

  const claimed = new Map<string, Update>()
  return updates
    .filter((update) => !isSkipped(update))
    .flatMap((update) => {
      const wanted = changesOf(update)
      const changes = wanted.filter((change) => !claimed.has(change.kind + change.variant_id))
      const earlier = wanted[0] && claimed.get(wanted[0].kind + wanted[0].variant_id)
      if (earlier && changes.length === 0) addNote(update, `It repeats ${placeOf(earlier)}.`)
      for (const change of changes) claimed.set(change.kind + change.variant_id, update)
      show(update, changes)
      if (changes.length > 0) addShopperNotes(update, names)
      return changes.map((change) => ({ change, rows: [update.at] }))
    })
}

function describe(update: Update, names: ProductNames): void {
  const { row, parsed, items, byHand } = update
  const [item] = items as [LookupVariant]
  const color = items.length > 1 ? `${items.length} colors` : item.color
  row.title = names.byId.get(item.product_id)?.title ?? row.title
  row.choice = [configurationOf(item), color].filter(Boolean).join(" · ")
  if (byHand) Object.assign(row, { matchable: true, note: MATCHED_BY_HAND })

  if (parsed.problem) return skip(update, parsed.problem)
  const { cost = Infinity, entry } = parsed
  if (entry.afterDash && cost < (item.price ?? 0) * LARGEST_CHANGE) {
    return skip(
      update,
      new RowProblem(`${formatRupees(cost)} after a dash is a change, and not a price.`),
    )
  }
  // None is none of any colour. Any other number can't be shared out among them.
  if (parsed.stock && items.length > 1) {
    update.parsed = { ...parsed, stock: undefined }
    row.stock = null
    if (parsed.price === undefined) return skip(update, new RowProblem(STOCK_NEEDS_COLOR, true))
    addNote(update, `${STOCK_NEEDS_COLOR} It stays as it is.`)
  }
  const { stock } = update.parsed
  const held = items.find(
    (each) => stock !== undefined && stock !== each.stock && stock < each.reserved,
  )
  if (held) skip(update, new RowProblem(belowHeld(held.reserved)))
}

export function belowHeld(reserved: number): string {
  return `Stock can't be less than the ${reserved} held for confirmed orders.`
}

function changesOf({ parsed, items }: Update): ValueChange[] {
  return (["price", "stock"] as const).flatMap((kind) =>
    items.flatMap((item) => {
      const to = parsed[kind]
      const shown = parsed.entry.shown?.[kind]
      if (to === undefined || to === item[kind]) return []
      const from = shown === undefined ? item[kind] : shown
      return { kind, product_id: item.product_id, variant_id: item.id, from, to }
    }),
  )
}

function show({ row }: Update, changes: ValueChange[]): void {
  const share = ({ from, to }: ValueChange): number => (from ? Math.abs(to - from) / from : 0)
  const [price] = changes.filter(({ kind }) => kind === "price").sort((a, b) => share(b) - share(a))
  const stock = changes.find(({ kind }) => kind === "stock")
  if (changes.length > 0) row.action = "update"
  if (price) row.old_price = price.from
  if (price && isSteep(price.from, price.to)) row.steep = true
  if (stock) row.old_stock = stock.from
}

function addShopperNotes(update: Update, names: ProductNames): void {
  const { parsed, items } = update
  const notes = items.flatMap((item) =>
    shopperNotes({
      ...item,
      price: parsed.price ?? item.price,
      stock: parsed.stock ?? item.stock,
      sold_out: item.sold_out || Boolean(names.byId.get(item.product_id)?.sold_out),
      ...update.edited,
    }),
  )
  for (const note of new Set(notes)) addNote(update, note)
}
