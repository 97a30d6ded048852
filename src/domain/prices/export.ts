import { hash } from "node:crypto"
import Papa from "papaparse"
import { parseRupees } from "#contract/money"
import { CONDITION_LABELS, PTA_LABELS } from "#contract/product"
import type { Spec } from "#contract/specs"
import { oneLine } from "#contract/text"
import { HEADERS, isLong, OPTION_PREFIX, SPEC_PREFIX, type Field } from "./list/headers"
import type { LookupVariant } from "./lookup"
import { FORMULA, MAX_CELL_LENGTH } from "../files/grid"

/** `brand` and `category` are names. */
export interface ExportedVariant extends LookupVariant {
  handle: string
  title: string
  brand: string | null
  category: string | null
  hidden: boolean
  specs: Spec[]
  /** These two are only on a product's first row. Addresses are whole. */
  description: string | null
  photos: string[]
  color_photo: string | null
}

type Cell = (item: ExportedVariant) => string | number | null | undefined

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
  description: (item) => item.description,
  photos: (item) => item.photos.join("\n") || null,
  color_photo: (item) => item.color_photo,
} satisfies Partial<Record<Field, Cell>>

/** The options stand after the stock. */
const BEFORE_OPTIONS = 7

/** Under the headers that the import knows. The specifications come last, where a sheet that is too wide is cut. */
export function exportColumns(items: ExportedVariant[]): ExportColumns {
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

function fingerprintOfRow(item: ExportedVariant): string {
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
export function csvOf(items: ExportedVariant[]): string {
  const columns = exportColumns(items)
  const rows = items.map((item) => Object.values(columns).map((cell) => cell(item)))
  return `\ufeff${Papa.unparse([Object.keys(columns), ...rows], { escapeFormulae: FORMULA })}\r\n`
}

// The export's column "As exported" has a short digest of each cell of its row. By these an import
// tells the cells that were edited from those that are only out of date.

const DIGEST_LENGTH = 5

/** A letter first, so that no spreadsheet takes it for a number. */
const START = "x"

function digestOf(id: string, name: string, cell: string): string {
  const text = oneLine(cell.trim().slice(0, isLong(name) ? undefined : MAX_CELL_LENGTH))
  // A spreadsheet saves 45000 as "45,000" or "45000.00", and "007" as "7".
  const value = /^[\d.]+$/.test(text) ? Number(text) : (parseRupees(text) ?? text)
  return hash("sha1", [id, oneLine(name), value].join("\n")).slice(0, DIGEST_LENGTH)
}

function fingerprintOf(id: string, cells: [name: string, value: string][]): string {
  return START + cells.map(([name, value]) => digestOf(id, name, value)).join("")
}

export function isAsExported(fingerprint: string, id: string, name: string, cell: string): boolean {
  const digests = fingerprint.slice(START.length).match(new RegExp(`.{${DIGEST_LENGTH}}`, "g"))
  return Boolean(digests?.includes(digestOf(id, name, cell)))
}
