import type { FieldChange } from "#contract/price-sheet"
import { SPEC_LENGTHS, specKey, type Spec } from "#contract/specs"
import { oneLine } from "#contract/text"
import { SPEC_MARK, specOf } from "../list/headers"
import type { PriceLookup } from "../lookup"
import { MAX_CELL_LENGTH } from "../../files/grid"
import { flatMapInSlices } from "../slices"
import type { Planned, SpecChange } from "./change"
import { addNote, isSkipped, placeOf, type PreviewRow } from "./preview-row"

/** A row about a product that the shop has. */
export interface Mention {
  previewRow: PreviewRow
  product_id: string
}

interface Cell extends Spec {
  previewRow: PreviewRow
  /** A distributor's "Network" is no reason to lose the owner's own words. */
  replaces: boolean
}

type Cells = [Cell, ...Cell[]]

const AS_EMPTY = /^(?:\p{Dash}+|n\/?a)$/iu

/** The cells of one model's rows, by specification. People fill in only one of those rows. */
function cellsOf(previewRows: PreviewRow[]): Cells[] {
  const cells = previewRows.flatMap((previewRow) =>
    Object.entries(previewRow.parsed.entry.specs ?? {}).map(([header, value]) => ({
      previewRow,
      name: specOf(header) ?? header,
      value,
      replaces: SPEC_MARK.test(header),
    })),
  )
  const filled = cells.filter(({ value }) => !AS_EMPTY.test(value))
  return [...Map.groupBy(filled, ({ name }) => specKey(name)).values()] as Cells[]
}

/** For a new product. Where several rows have one, the first counts. */
export function specsOf(previewRows: PreviewRow[]): Spec[] {
  return cellsOf(previewRows).map(([{ name, value }]) => ({ name, value }))
}

/** As a sheet has it after an export, which is how the product's form would save it too. */
export function valueIn(specs: Spec[], name: string): string | null {
  const spec = specs.find((each) => specKey(oneLine(each.name)) === specKey(name))
  return spec ? oneLine(spec.value) : null
}

/** Fills in the rows that give the shop's products other specifications, and gives those changes. */
export async function planSpecs(
  mentions: Mention[],
  lookup: PriceLookup,
): Promise<Planned<SpecChange>[]> {
  const giving = mentions.filter(
    ({ previewRow }) => previewRow.parsed.entry.specs && !isSkipped(previewRow),
  )
  const byProduct = Map.groupBy(giving, ({ product_id }) => product_id)
  const stored = await lookup.specs([...byProduct.keys()])
  return flatMapInSlices([...byProduct], ([product_id, own]) => {
    const previewRows = own.map(({ previewRow }) => previewRow)
    for (const cells of cellsOf(previewRows)) show(cells, stored.get(product_id) ?? [])
    const moving = previewRows.filter(({ row }) => row.specs)
    const moves = moving.flatMap(({ row }): FieldChange[] => row.specs ?? [])
    const rows = moving.map(({ at }) => at)
    return moves.length > 0 ? { change: { kind: "specs", product_id, moves }, rows } : []
  })
}

function show(all: Cells, specs: Spec[]): void {
  const from = valueIn(specs, all[0].name)
  const cells = all.filter(({ replaces }) => replaces || from === null)
  const wanted = cells.find(({ value }) => value !== from?.slice(0, MAX_CELL_LENGTH).trim())
  if (!wanted) return
  const { name, value: to, previewRow } = wanted
  const { row } = previewRow
  const rival = cells.find(({ value }) => value !== to)
  const hindrance = rival ? `${placeOf(rival.previewRow)} has another` : excessIn(wanted)
  if (hindrance) {
    addNote(previewRow, `${name} stays as it is: ${hindrance}.`)
  } else {
    row.specs = [...(row.specs ?? []), { name, from, to }]
    if (row.action === "unchanged") row.action = "update"
  }
}

function excessIn(spec: Spec): string | undefined {
  const part = (["name", "value"] as const).find((each) => spec[each].length > SPEC_LENGTHS[each])
  return part && `its ${part} has more than ${SPEC_LENGTHS[part]} characters`
}
