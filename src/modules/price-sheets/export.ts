import Papa from "papaparse"
import { CONDITION_LABELS, PTA_LABELS } from "#contract/product"
import type { Spec } from "#contract/specs"
import type { Item } from "./book"
import { FORMULA } from "./formulas"
import { HEADERS, OPTION_PREFIX, SPEC_PREFIX, type Field } from "./list/headers"
import { fingerprintOf } from "./fingerprint"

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

const CELLS = {
  brand: (item) => item.brand,
  model: (item) => item.title,
  ram: (item) => item.ram,
  storage: (item) => item.storage,
  color: (item) => item.color,
  price: (item) => item.price,
  stock: (item) => item.stock,
  pta: (item) => item.pta_status && PTA_LABELS[item.pta_status],
  condition: (item) => item.condition && CONDITION_LABELS[item.condition],
  warranty: (item) => item.warranty,
  category: (item) => item.category,
  sold_out: (item) => (item.sold_out ? "yes" : null),
  hidden: (item) => (item.hidden ? "yes" : null),
  sku: (item) => item.sku,
  handle: (item) => item.handle,
  id: (item) => item.id,
} satisfies Partial<Record<Field, Cell>>

/** The options stand after the stock. */
const BEFORE_OPTIONS = 7

/** Under the headers that the import knows. The specifications come last, where a sheet that is too wide is cut. */
export function exportColumns(items: ExportedItem[]): ExportColumns {
  const fields = Object.entries<Cell>(CELLS).map(([field, cell]): [string, Cell] => [
    HEADERS[field as Field][0],
    cell,
  ])
  const options = [...new Set(items.flatMap(({ others }) => Object.keys(others)))]
  const specs = [...new Set(items.flatMap((item) => item.specs.map(({ name }) => name)))]
  return Object.fromEntries([
    ...fields.slice(0, BEFORE_OPTIONS),
    ...options.map((name): [string, Cell] => [OPTION_PREFIX + name, (item) => item.others[name]]),
    ...fields.slice(BEFORE_OPTIONS),
    [HEADERS.exported[0], fingerprintOfRow],
    ...specs.map((name): [string, Cell] => [
      SPEC_PREFIX + name,
      (item) => item.specs.find((spec) => spec.name === name)?.value,
    ]),
  ])
}

function fingerprintOfRow(item: ExportedItem): string {
  return fingerprintOf(item.id, [
    ...Object.entries<Cell>(CELLS).map(([field, cell]): [string, string] => [
      field,
      String(cell(item) ?? ""),
    ]),
    ...Object.entries(item.others),
    ...item.specs.map(({ name, value }): [string, string] => [SPEC_PREFIX + name, value]),
  ])
}

/** Without the byte-order mark, Excel garbles Urdu. */
export function csvOf(items: ExportedItem[]): string {
  const columns = exportColumns(items)
  const rows = items.map((item) => Object.values(columns).map((cell) => cell(item)))
  return `\ufeff${Papa.unparse([Object.keys(columns), ...rows], { escapeFormulae: FORMULA })}\r\n`
}
