import type { Item, PriceBook } from "../book"
import { inTurns } from "../in-turns"
import { ownId } from "../list/entry"
import { takeFacts } from "../words/facts"
import type { Named, Names } from "./names"
import type { Reading } from "./readings"
import type { Wish } from "./wish"

/** The variants that staff matched rows to, by the rows' keys. */
export type Matches = Map<string, string[]>

export interface Lead {
  reading: Reading
  products: Named[]
}

/** The part of the shop that a sheet can be about. Reading it all would cost seconds. */
export interface Shelf {
  names: Names
  matches: Matches
  leads: Map<Wish, Lead[]>
  byId: Map<string, Item>
  /** The same, without the facts that are only in their names. */
  stored: Map<string, Item>
  bySku: Map<string | undefined, Item[]>
  byProduct: Map<string, Item[]>
}

/** In lower case. A SKU may stand in the place of a name that no product has. */
export function skusOf(wish: Wish, leads: Shelf["leads"]): string[] {
  const { sku, model } = wish.entry.cells
  const typed =
    sku ??
    (leads.get(wish)?.some(({ reading }) => !reading.tail) ? "" : takeFacts(model ?? "").rest)
  return typed ? [typed.toLowerCase()] : []
}

export async function shelfFor(
  wishes: Wish[],
  names: Names,
  matches: Matches,
  book: PriceBook,
): Promise<Shelf> {
  const leads = new Map<Wish, Lead[]>()
  const productIds = await inTurns(wishes, (wish) => {
    const found = wish.readings
      .map((reading) => ({ reading, products: names.find(reading.name, wish) }))
      .filter(({ products }) => products.length > 0)
    leads.set(wish, found)
    // A renamed row still needs its product's other variants.
    const byHandle = ownId(wish.entry) && names.byHandle.get(wish.entry.cells.handle ?? "")
    return [...found.flatMap(({ products }) => products), ...(byHandle ? [byHandle] : [])].map(
      ({ id }) => id,
    )
  })
  const stored = await book.items({
    productIds: [...new Set(productIds)],
    ids: wishes.flatMap((wish) => ownId(wish.entry) ?? matches.get(wish.key) ?? []),
    skus: wishes.flatMap((wish) => skusOf(wish, leads)),
  })
  const items = await inTurns(stored, (item) => {
    const product = names.byId.get(item.product_id)
    if (!product) return []
    // Staff may have put "Non-PTA" in an option or in the title, and not in its own field.
    const said = { ...product.facts, ...takeFacts(Object.values(item.others).join(" ")).facts }
    const pta_status = item.pta_status ?? said.pta_status ?? null
    return { ...item, pta_status, condition: item.condition ?? said.condition ?? null }
  })
  return {
    names,
    matches,
    leads,
    byId: new Map(items.map((item) => [item.id, item])),
    stored: new Map(stored.map((item) => [item.id, item])),
    bySku: Map.groupBy(items, ({ sku }) => sku?.toLowerCase()),
    byProduct: Map.groupBy(items, ({ product_id }) => product_id),
  }
}
