import { isCostHeader } from "#contract/price-sheet"
import { oneLine } from "#contract/text"
import { invalid } from "../../../errors"
import { MAX_HEADER_LENGTH, textsOf } from "../../files/grid"
import { isNumber, type Layout } from "../../files/tables"
import { keyOf } from "../words/text"
import type { Vocabulary } from "../words/vocabulary"
import {
  fieldOf,
  FIELDS,
  OPTION_PREFIX,
  RETAIL_WORD,
  specOf,
  SUGGESTED_PRICE,
  type Field,
} from "./headers"

/** A header for each field. An empty one says that the sheet has none, and `?` asks again. */
export type Columns = Partial<Record<Field, string>>

export interface ColumnChoices {
  given: Columns
  /** Whether staff chose this header for the field before. */
  wasChosen(field: Field, header: string): boolean
  /** Remembers the choices, in place of earlier ones among the same headers. */
  keep(chosen: Columns, headers: string[]): Promise<void>
}

/** A column that could be some field's. */
export interface Candidate {
  header: string
  field?: Field
  /** One that isn't gives way to one that is. */
  sure?: boolean
  holdsPrices: boolean
}

export class AmbiguousColumnError extends Error {
  constructor(
    readonly field: Field,
    readonly candidates: string[],
  ) {
    const names = new Intl.ListFormat("en-GB", { type: "disjunction" })
    super(`Which column is the ${field}: ${names.format(candidates.map((each) => `"${each}"`))}?`)
  }
}

/** A name for each column that tells it from the others. */
export function nameColumns(cells: string[]): string[] {
  const names = cells.map((cell) => oneLine(cell.slice(0, MAX_HEADER_LENGTH)))
  return names.map((name, at) => {
    if (!name) return `Column ${at + 1}`
    return names.indexOf(name) === at ? name : `${name} (column ${at + 1})`
  })
}

export function withoutPlace(header: string): string {
  return header.replace(/ \(column \d+\)$/, "")
}

/** "Samsung" or "Used models" over a column says that it has the models. */
export function headsModels(header: string, vocabulary: Vocabulary): boolean {
  if (header.length > MAX_HEADER_LENGTH || /\d/.test(header) || fieldOf(header)) return false
  const { brands, categories, facts, unknown } = vocabulary.read(header)
  const isOfKind = /model|item/i.test(header) && Object.keys(facts).length > 0
  return unknown.length === 0 && (brands.length > 0 || categories.length > 0 || isOfKind)
}

/** How the tables of a price list are found. */
export function priceLayout(vocabulary: Vocabulary): Layout {
  const fieldIn = (cell: string): ReturnType<typeof fieldOf> =>
    cell && cell.length <= MAX_HEADER_LENGTH ? fieldOf(cell) : undefined
  return {
    isHeader(cells) {
      const texts = textsOf(cells)
      const hasNumber = texts.some(isNumber)
      if (texts.length < 2 || texts.some((cell) => cell.startsWith("variant_"))) return false
      if (hasNumber && !texts.some((cell) => /^(?:model|item|product|ماڈل)/i.test(cell)))
        return false
      const found = texts.flatMap((cell) => fieldIn(cell) ?? [])
      const has = (...fields: Field[]): boolean => found.some(({ field }) => fields.includes(field))
      const isNamed = found.some(
        ({ field, sure }) => sure && ["model", "id", "sku"].includes(field),
      )
      if (hasNumber) return isNamed && has("price")
      if (isNamed || !has("price", "stock")) return isNamed
      const isOfWords = texts.every((cell) => fieldIn(cell) ?? !/\d/.test(cell))
      return (
        has("model", "brand") || (isOfWords && texts.some((cell) => headsModels(cell, vocabulary)))
      )
    },

    seams(header) {
      const kindOf = (cell: string): string | undefined => {
        const { field, sure } = fieldIn(cell) ?? {}
        if (field === "model") return sure ? "model" : keyOf(cell)
        return cell && headsModels(cell, vocabulary) ? "model" : undefined
      }
      const kinds = header.map(kindOf)
      const first = kinds.findIndex(Boolean)
      const starts = kinds.flatMap((kind, at) => (kind && kind === kinds[first] ? at : []))
      const hasPrice = (from: number, to?: number): boolean =>
        header.slice(from + 1, to).some((cell) => fieldIn(cell)?.field === "price")
      const nameMatch = header.slice(0, first).map(keyOf)
      const priced = starts.filter((at, index) => hasPrice(at, starts[index + 1]))
      return priced.slice(1).map((start) => {
        // "Sr" and "Brand" before the second "Model" belong to its table.
        let seam = start
        while (
          start - seam < first &&
          header[seam - 1] &&
          nameMatch.includes(keyOf(header[seam - 1] ?? ""))
        )
          seam--
        return seam
      })
    },
  }
}

export function findColumn(headers: string[], wanted: string): string | undefined {
  return (
    headers.find((header) => header === wanted) ??
    headers.find((header) => keyOf(header) === keyOf(wanted))
  )
}

/** The answers that are about this table. Another tab's may have other headers. */
export function givenColumns(headers: string[], { given }: ColumnChoices): Columns {
  const found = Object.entries(given).flatMap(([field, wanted]) => {
    const header = wanted === "?" ? undefined : wanted && findColumn(headers, wanted)
    return header === undefined ? [] : [[field, header] as const]
  })
  return Object.fromEntries(found)
}

/** Throws a `AmbiguousColumnError` rather than guess. `fixed` are the columns that are settled already. */
export function chooseColumns(all: Candidate[], fixed: Columns, answers: ColumnChoices): Columns {
  const hasSpecs = all.some(({ header }) => specOf(header))
  const candidates = all.filter(
    ({ header }) => !specOf(header) && !header.startsWith(OPTION_PREFIX),
  )
  const columns = { ...fixed }
  const free = candidates.filter(({ header }) => !Object.values(fixed).includes(header))
  const unused = (): Candidate[] =>
    free.filter(({ field, header }) => !field && !Object.values(columns).includes(header))

  const remembered = (field: Field, some: Candidate[]): string | undefined => {
    const [chosen, another] = some.filter(({ header }) => answers.wasChosen(field, header))
    return another || answers.given[field] === "?" ? undefined : chosen?.header
  }
  const ask = (field: Field, some: Candidate[]): string => {
    const header = remembered(field, some)
    if (header) return header
    throw new AmbiguousColumnError(
      field,
      some.map((each) => each.header),
    )
  }

  for (const field of FIELDS.filter((each) => fixed[each] === undefined)) {
    const own = free.filter((each) => each.field === field)
    const sure = own.filter((each) => each.sure)
    const likely = field === "price" || sure.length === 0 ? own : sure
    const plain = field === "price" ? plainPrice(sure) : likely.length === 1 && likely[0]
    const amounts = [...likely, ...unused().filter(({ holdsPrices }) => holdsPrices)]

    if (answers.given[field] === "?") columns[field] = ask(field, [...likely, ...unused()])
    else if (plain) columns[field] = remembered(field, likely) ?? plain.header
    else if (likely.length > 1) columns[field] = ask(field, likely)
    else if (field === "price" && amounts.length > 0) columns.price = ask(field, amounts)
    else if (field === "model" && !columns.id && !columns.sku) {
      if (unused().length === 0) invalid(`The sheet has no column of models. Head one "Model".`)
      columns.model = ask(field, unused())
    }
  }
  const { price, stock, id, hidden, sold_out } = columns
  if (!price && !stock && !(id && (hidden || sold_out)) && !hasSpecs) {
    if (unused().length === 0) invalid(`The sheet has no column of prices. Head one "Price".`)
    columns.price = ask("price", unused())
  }
  return columns
}

/** "Price" wins over "Retail Price" without a question. "Dealer Price" doesn't. */
function plainPrice(sure: Candidate[]): Candidate | undefined {
  const firm = sure.filter(({ header }) => !SUGGESTED_PRICE.test(header))
  if (sure.length === 1 || firm.length === 1) return firm[0] ?? sure[0]
  const [own, another] = firm.filter(({ header }) => !RETAIL_WORD.test(header))
  return another || isCostHeader(own?.header ?? "") ? undefined : own
}
