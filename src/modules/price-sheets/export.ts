import Papa from "papaparse"
import { CONDITION_LABELS, PTA_LABELS } from "#contract/product"
import type { Spec } from "#contract/specs"
import type { Item } from "./book"
import { FORMULA } from "./formulas"
import { HEADERS, OPTION_PREFIX, SPEC_PREFIX, type Field } from "./read/headers"

/** `brand` and `category` are names. */
export interface ExportedItem extends Item {
  handle: string
  title: string
  brand: string | null
  category: string | null
  hidden: boolean
  specs: Spec[]
}

type Cell = (item: ExportedItem) => string | number | null | undefined

export type ExportColumns = Record<string, Cell>

/** Under the headers that the import knows. The specifications come last, where a sheet that is too wide is cut. */
export function exportColumns(items: ExportedItem[]): ExportColumns {
  const under = (field: Field, cell: Cell): [string, Cell] => [HEADERS[field][0], cell]
  const options = [...new Set(items.flatMap(({ others }) => Object.keys(others)))]
  const specs = [...new Set(items.flatMap((item) => item.specs.map(({ name }) => name)))]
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
    ...specs.map((name): [string, Cell] => [
      SPEC_PREFIX + name,
      (item) => item.specs.find((spec) => spec.name === name)?.value,
    ]),
  ])
}

/** Without the byte-order mark, Excel garbles Urdu. */
export function csvOf(items: ExportedItem[]): string {
  const columns = exportColumns(items)
  const rows = items.map((item) => Object.values(columns).map((cell) => cell(item)))
  return `\ufeff${Papa.unparse([Object.keys(columns), ...rows], { escapeFormulae: FORMULA })}\r\n`
}
