import type { SpecMove } from "#contract/price-sheet"
import { SPEC_LENGTHS, specKey, type Spec } from "#contract/specs"
import { oneLine } from "#contract/text"
import type { PriceBook } from "../book"
import { inTurns } from "../in-turns"
import { SPEC_MARK, specOf } from "../list/headers"
import { MAX_CELL_LENGTH } from "../read/grid"
import type { Planned, SpecChange } from "./change"
import { addNote, isSkipped, placeOf, type Draft } from "./draft"

/** A row about a product that the shop has. */
export interface Mention {
  draft: Draft
  product_id: string
}

interface Cell extends Spec {
  draft: Draft
  /** A distributor's "Network" is no reason to lose the owner's own words. */
  replaces: boolean
}

type Cells = [Cell, ...Cell[]]

const AS_EMPTY = /^(?:\p{Dash}+|n\/?a)$/iu

/** The cells of one model's rows, by specification. People fill in only one of those rows. */
function cellsOf(drafts: Draft[]): Cells[] {
  const cells = drafts.flatMap((draft) =>
    Object.entries(draft.wish.entry.specs ?? {}).map(([header, value]) => ({
      draft,
      name: specOf(header) ?? header,
      value,
      replaces: SPEC_MARK.test(header),
    })),
  )
  const filled = cells.filter(({ value }) => !AS_EMPTY.test(value))
  return [...Map.groupBy(filled, ({ name }) => specKey(name)).values()] as Cells[]
}

/** For a new product. Where several rows have one, the first counts. */
export function specsOf(drafts: Draft[]): Spec[] {
  return cellsOf(drafts).map(([{ name, value }]) => ({ name, value }))
}

/** As a sheet has it after an export, which is how the product's form would save it too. */
export function valueIn(specs: Spec[], name: string): string | null {
  const spec = specs.find((each) => specKey(oneLine(each.name)) === specKey(name))
  return spec ? oneLine(spec.value) : null
}

/** Fills in the rows that give the shop's products other specifications, and gives those changes. */
export async function planSpecs(
  mentions: Mention[],
  book: PriceBook,
): Promise<Planned<SpecChange>[]> {
  const giving = mentions.filter(({ draft }) => draft.wish.entry.specs && !isSkipped(draft))
  const byProduct = Map.groupBy(giving, ({ product_id }) => product_id)
  const stored = await book.specs([...byProduct.keys()])
  return inTurns([...byProduct], ([product_id, own]) => {
    const drafts = own.map(({ draft }) => draft)
    for (const cells of cellsOf(drafts)) show(cells, stored.get(product_id) ?? [])
    const moving = drafts.filter(({ row }) => row.specs)
    const moves = moving.flatMap(({ row }): SpecMove[] => row.specs ?? [])
    const rows = moving.map(({ at }) => at)
    return moves.length > 0 ? { change: { kind: "specs", product_id, moves }, rows } : []
  })
}

function show(all: Cells, specs: Spec[]): void {
  const from = valueIn(specs, all[0].name)
  const cells = all.filter(({ replaces }) => replaces || from === null)
  const wanted = cells.find(({ value }) => value !== from?.slice(0, MAX_CELL_LENGTH).trim())
  if (!wanted) return
  const { name, value: to, draft } = wanted
  const { row } = draft
  const rival = cells.find(({ value }) => value !== to)
  const hindrance = rival ? `${placeOf(rival.draft)} has another` : excessIn(wanted)
  if (hindrance) {
    addNote(draft, `${name} stays as it is: ${hindrance}.`)
  } else {
    row.specs = [...(row.specs ?? []), { name, from, to }]
    if (row.action === "unchanged") row.action = "update"
  }
}

function excessIn(spec: Spec): string | undefined {
  const part = (["name", "value"] as const).find((each) => spec[each].length > SPEC_LENGTHS[each])
  return part && `its ${part} has more than ${SPEC_LENGTHS[part]} characters`
}
