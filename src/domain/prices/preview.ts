import type { SheetReport } from "#contract/price-sheet"
import type { ColumnChoices, Columns } from "./list/columns"
import { readList, type PriceList } from "./list/list"
import { ownId, type RawRow } from "./list/raw-row"
import type { PriceLookup } from "./lookup"
import { planOtherShop } from "./other-shops/plan"
import { readOtherShop } from "./other-shops/read"
import type { OtherProduct } from "./other-shops/records"
import type { Plan } from "./plan/change"
import { ProductNames } from "./plan/names"
import { planSheet, reportOf, type PlanOptions } from "./plan/plan"
import type { SheetFile } from "../files/file"
import { UsageLog } from "../files/grid"
import { Vocabulary } from "./words/vocabulary"

/** What a preview needs to be worked out again. It goes when the sheet is applied. */
export interface PreviewSource {
  entries: RawRow[]
  /** In place of `entries`, for another shop's export. */
  products?: OtherProduct[]
  /** Of a purchase. */
  supplier?: string
  /** One for each row. */
  keys: string[]
  /** What the reader made of the rest of the file. */
  rest: Pick<SheetReport, "unread" | "headings">
}

export type PreviewInput = Omit<PreviewSource, "keys">

export interface PreviewResult extends Plan {
  reading: SheetReport
  source: PreviewSource
}

/** Works previews out against the shop as it was read. It writes nothing. */
export class Previewer {
  static async of(lookup: PriceLookup): Promise<Previewer> {
    return new Previewer(lookup, await ProductNames.of(lookup, new Vocabulary(lookup)))
  }

  private constructor(
    readonly lookup: PriceLookup,
    private readonly names: ProductNames,
  ) {}

  async read(file: SheetFile, answers: ColumnChoices): Promise<PriceList & PreviewInput> {
    const { names } = this
    const usage = new UsageLog()
    const list = await readList(file, answers, { names, vocabulary: names.vocabulary, usage })
    return { ...list, rest: { unread: usage.unread, headings: usage.headings } }
  }

  async readCatalog(
    file: SheetFile,
  ): Promise<PreviewInput & { kind: "catalog"; columns: Columns }> {
    const usage = new UsageLog()
    const products = await readOtherShop(file, usage)
    return {
      kind: "catalog",
      columns: {},
      entries: [],
      products,
      rest: { unread: usage.unread, headings: usage.headings },
    }
  }

  async plan(
    { entries, products, supplier, rest }: PreviewInput,
    options: PlanOptions,
  ): Promise<PreviewResult> {
    const { lookup, names } = this
    const { keys, ...plan } = products
      ? { keys: [], ...(await planOtherShop(products, options, lookup, names)) }
      : await planSheet(entries, { ...options, supplier }, lookup, names)
    return {
      ...plan,
      reading: reportOf(rest, entries, plan, options.kind === "purchase"),
      source: { entries, products, supplier, keys, rest },
    }
  }
}

/** This shop's or another's. Its prices are what shoppers pay, and no markup is remembered for it. */
export function isExport({ entries, products }: PreviewInput): boolean {
  return Boolean(products) || entries.some((entry) => ownId(entry) ?? entry.cells.exported)
}

/** Whether most of the listed prices, before their markup, are what the shop sells for already. */
export function hasOwnPrices({ rows }: Plan): boolean {
  const known = rows.filter(
    ({ action, price }) => price && (action === "update" || action === "unchanged"),
  )
  return known.filter(({ cost, old_price }) => cost && cost === old_price).length > known.length / 2
}
