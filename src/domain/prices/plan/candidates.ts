import { ownId } from "../list/raw-row"
import type { LookupVariant, PriceLookup } from "../lookup"
import { flatMapInSlices } from "../slices"
import { takeFacts } from "../words/facts"
import type { NameSplit } from "./name-splits"
import type { NamedProduct, ProductNames } from "./names"
import type { ParsedRow } from "./parse-row"

/** The variants that staff matched rows to, by the rows' keys. */
export type Matches = Map<string, string[]>

export interface NameMatch {
  reading: NameSplit
  products: NamedProduct[]
}

/** The part of the shop that a sheet can be about. Reading it all would cost seconds. */
export interface Candidates {
  names: ProductNames
  matches: Matches
  nameMatches: Map<ParsedRow, NameMatch[]>
  byId: Map<string, LookupVariant>
  /** The same, without the facts that are only in their names. */
  stored: Map<string, LookupVariant>
  bySku: Map<string | undefined, LookupVariant[]>
  byProduct: Map<string, LookupVariant[]>
}

/** In lower case. A SKU may stand in the place of a name that no product has. */
export function skusOf(parsed: ParsedRow, nameMatches: Candidates["nameMatches"]): string[] {
  const { sku, model } = parsed.entry.cells
  const typed =
    sku ??
    (nameMatches.get(parsed)?.some(({ reading }) => !reading.tail)
      ? ""
      : takeFacts(model ?? "").rest)
  return typed ? [typed.toLowerCase()] : []
}

export async function readCandidates(
  parsedRows: ParsedRow[],
  names: ProductNames,
  matches: Matches,
  lookup: PriceLookup,
): Promise<Candidates> {
  const nameMatches = new Map<ParsedRow, NameMatch[]>()
  const productIds = await flatMapInSlices(parsedRows, (parsed) => {
    const found = parsed.readings
      .map((reading) => ({ reading, products: names.find(reading.name, parsed) }))
      .filter(({ products }) => products.length > 0)
    nameMatches.set(parsed, found)
    // A renamed row still needs its product's other variants.
    const byHandle = ownId(parsed.entry) && names.byHandle.get(parsed.entry.cells.handle ?? "")
    return [...found.flatMap(({ products }) => products), ...(byHandle ? [byHandle] : [])].map(
      ({ id }) => id,
    )
  })
  const stored = await lookup.items({
    productIds: [...new Set(productIds)],
    ids: parsedRows.flatMap((parsed) => ownId(parsed.entry) ?? matches.get(parsed.key) ?? []),
    skus: parsedRows.flatMap((parsed) => skusOf(parsed, nameMatches)),
  })
  const items = await flatMapInSlices(stored, (item) => {
    const product = names.byId.get(item.product_id)
    if (!product) return []
    // Staff may have put "Non-PTA" in an option or in the title, and not in its own field.
    const statement = { ...product.facts, ...takeFacts(Object.values(item.others).join(" ")).facts }
    const pta_status = item.pta_status ?? statement.pta_status ?? null
    return { ...item, pta_status, condition: item.condition ?? statement.condition ?? null }
  })
  return {
    names,
    matches,
    nameMatches,
    byId: new Map(items.map((item) => [item.id, item])),
    stored: new Map(stored.map((item) => [item.id, item])),
    bySku: Map.groupBy(items, ({ sku }) => sku?.toLowerCase()),
    byProduct: Map.groupBy(items, ({ product_id }) => product_id),
  }
}
