import { oneLine } from "#contract/text"
import { invalid } from "../../../refusals"
import { keyOf } from "../words/key"
import { MAX_HEADER_LENGTH } from "./grid"
import { FIELDS, fieldOf, OPTION_PREFIX, specOf, type Field } from "./headers"

/** A header for each field. An empty one says that the sheet has none, and `?` asks again. */
export type Columns = Partial<Record<Field, string>>

export interface Answers {
  given: Columns
  /** Whether staff chose this header for the field before. */
  wasChosen(field: Field, header: string): boolean
}

export class ColumnDoubt extends Error {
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

function withoutPlace(header: string): string {
  return header.replace(/ \(column \d+\)$/, "")
}

/** `amounts` are the headers under which prices stand. Throws a `ColumnDoubt` rather than guess. */
export function chooseColumns(headers: string[], amounts: string[], answers: Answers): Columns {
  const given = givenColumns(headers, answers.given)
  const taken = Object.values(given)
  const free = headers
    .filter(
      (header) => !taken.includes(header) && !header.startsWith(OPTION_PREFIX) && !specOf(header),
    )
    .map((header) => ({ header, ...fieldOf(withoutPlace(header)) }))
  const unknown = free.filter(({ field }) => !field).map(({ header }) => header)
  const columns = { ...given }

  const choose = (field: Field, candidates: string[]): string => {
    const chosen = candidates.filter((header) => answers.wasChosen(field, header))
    if (chosen[0] && chosen.length === 1 && answers.given[field] !== "?") return chosen[0]
    throw new ColumnDoubt(field, candidates)
  }

  for (const field of FIELDS.filter((each) => given[each] === undefined)) {
    const own = free.filter((each) => each.field === field)
    const sure = own.filter((each) => each.sure)
    const likely = (field === "price" || sure.length === 0 ? own : sure).map(({ header }) => header)
    const isPlain = likely.length === 1 && (field !== "price" || sure.length === 1)
    const unused = unknown.filter((header) => !Object.values(columns).includes(header))
    const possible = [...likely, ...unused.filter((header) => amounts.includes(header))]

    if (answers.given[field] === "?") columns[field] = choose(field, [...likely, ...unused])
    else if (isPlain) columns[field] = likely[0]
    else if (likely.length > 1) columns[field] = choose(field, likely)
    else if (field === "price" && possible.length > 0) columns.price = choose(field, possible)
    else if (field === "model" && !columns.id && !columns.sku) {
      if (unused.length === 0) invalid(`The sheet has no column of models. Head one "Model".`)
      columns.model = choose(field, unused)
    }
  }
  if (!columns.price && !columns.stock && !headers.some(specOf)) {
    const unused = unknown.filter((header) => header !== columns.model)
    if (unused.length === 0) invalid(`The sheet has no column of prices. Head one "Price".`)
    columns.price = choose("price", unused)
  }
  return columns
}

function givenColumns(headers: string[], given: Columns): Columns {
  const columns: Columns = {}
  for (const field of FIELDS) {
    const wanted = given[field]
    if (wanted === undefined || wanted === "?") continue
    const isLike = (header: string): boolean => keyOf(header) === keyOf(wanted)
    columns[field] =
      wanted &&
      (headers.find((header) => header === wanted) ??
        headers.find(isLike) ??
        invalid(`The sheet has no column "${wanted}". It has ${headers.join(", ")}.`))
  }
  return columns
}
