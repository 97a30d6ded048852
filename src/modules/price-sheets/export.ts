import Papa from "papaparse"
import { CONDITION_LABELS, PTA_LABELS } from "#contract/product"
import type { Item } from "./book"
import { FORMULA } from "./formulas"
import { HEADERS, OPTION_PREFIX, type Field } from "./read/headers"

/** `brand` and `category` are names. */
export interface ExportedItem extends Item {
  handle: string
  title: string
  brand: string | null
  category: string | null
  hidden: boolean
}

type Cell = (item: ExportedItem) => string | number | null | undefined

export type ExportColumns = Record<string, Cell>

/** Under the headers that the import knows. What staff edit comes first, and the ids last. */
export function exportColumns(items: ExportedItem[]): ExportColumns {
  const under = (field: Field, cell: Cell): [string, Cell] => [HEADERS[field][0], cell]
  const options = [...new Set(items.flatMap(({ others }) => Object.keys(others)))]
  return Object.fromEntries([
    under("brand", (item) => item.brand),
    under("model", (item) => item.title),
    under("ram", (item) => item.ram),
    under("storage", (item) => item.storage),
    under("color", (item) => item.color),
    under("price", (item) => item.price),
    under("stock", (item) => item.stock),
    ...options.map((name): [string, Cell] => [OPTION_PREFIX + name, (item) => item.others[name]]),
    under("pta", (item) => item.pta_status && PTA_LABELS[item.pta_status]),
    under("condition", (item) => item.condition && CONDITION_LABELS[item.condition]),
    under("warranty", (item) => item.warranty),
    under("category", (item) => item.category),
    under("sold_out", (item) => (item.sold_out ? "yes" : null)),
    under("hidden", (item) => (item.hidden ? "yes" : null)),
    under("sku", (item) => item.sku),
    under("handle", (item) => item.handle),
    under("id", (item) => item.id),
  ])
}

/** Without the byte-order mark, Excel garbles Urdu. */
export function csvOf(items: ExportedItem[]): string {
  const columns = exportColumns(items)
  const rows = items.map((item) => Object.values(columns).map((cell) => cell(item)))
  return `\ufeff${Papa.unparse([Object.keys(columns), ...rows], { escapeFormulae: FORMULA })}\r\n`
}
