import type { SheetReading } from "#contract/price-sheet"
import type { PriceBook } from "./book"
import type { Answers } from "./list/columns"
import { ownId, type Entry } from "./list/entry"
import { readList, type List } from "./list/list"
import type { Plan } from "./plan/change"
import { Names } from "./plan/names"
import { planSheet, type Terms } from "./plan/plan"
import { readingOf } from "./plan/unread"
import type { SheetFile } from "./read/file"
import { Ledger } from "./read/ledger"
import type { Source } from "./store/record"
import { Vocabulary } from "./words/statement"

export type Rows = Omit<Source, "keys">

export interface Worked extends Plan {
  reading: SheetReading
  source: Source
}

/** Works previews out against the shop as it was read. It writes nothing. */
export class Previewer {
  static async of(book: PriceBook): Promise<Previewer> {
    return new Previewer(book, await Names.of(book, new Vocabulary(book)))
  }

  private constructor(
    readonly book: PriceBook,
    private readonly names: Names,
  ) {}

  async read(file: SheetFile, answers: Answers): Promise<List & Rows> {
    const { names } = this
    const ledger = new Ledger()
    const list = await readList(file, answers, { names, vocabulary: names.vocabulary, ledger })
    return { ...list, rest: { unread: ledger.unread, headings: ledger.headings } }
  }

  async plan({ entries, rest }: Rows, terms: Terms): Promise<Worked> {
    const { keys, ...plan } = await planSheet(entries, terms, this.book, this.names)
    return { ...plan, reading: readingOf(rest, entries, plan), source: { entries, keys, rest } }
  }
}

export function isExport(entries: Entry[]): boolean {
  return entries.some((entry) => ownId(entry) ?? entry.cells.exported)
}

/** Whether most of the listed prices, before their markup, are what the shop sells for already. */
export function hasOwnPrices({ rows }: Plan): boolean {
  const known = rows.filter(
    ({ action, price }) => price && (action === "update" || action === "unchanged"),
  )
  return known.filter(({ cost, old_price }) => cost && cost === old_price).length > known.length / 2
}
