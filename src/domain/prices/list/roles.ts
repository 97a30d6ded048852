import { parseRupees } from "#contract/money"
import type { Tab } from "../../files/file"
import { isNumber, type Table } from "../../files/tables"
import { cutsIn } from "../words/configuration"
import { FACTS, lowersValue, takeFacts } from "../words/facts"
import { SUFFIXES } from "../words/harmless"
import { warns } from "../words/vocabulary"
import {
  chooseColumns,
  givenColumns,
  headsModels,
  nameColumns,
  withoutPlace,
  type Candidate,
  type ColumnChoices,
  type Columns,
} from "./columns"
import {
  BARE_PRICE_HEADER,
  fieldOf,
  FIELDS,
  NOTES_HEADER,
  OPTION_HEADER,
  OPTION_PREFIX,
  OTHER_AMOUNT,
  specOf,
  STATUS_HEADER,
  UNRELATED,
  type Field,
} from "./headers"
import { statementOf, type ReadContext } from "./lines"

/**
 * What a column is for. In `remarks`, words that aren't understood hold their row back. `notes` say
 * nothing of the phone in any row, so such words hold it only if its price is far from the shop's.
 * In any `other` column, only words that warn of a cheaper phone count.
 */
export type Role = Field | "option" | "spec" | "remarks" | "notes" | "other" | "other_price"

export interface Column {
  at: number
  header: string
  role: Role
  /** Staff have named it, and so have seen the words in its header. */
  isChosen: boolean
}

/** Less is a serial number or a count. */
const LEAST_LIKELY_PRICE = 100
const SAMPLE_ROWS = 200

export function headersOf({ header, body }: Table): string[] {
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), header.length)
  return nameColumns(Array.from({ length: width }, (_, at) => header[at] ?? ""))
}

/** Gives each of the table's columns its role. Several have prices if they are for several kinds. */
export async function columnsOf(
  table: Table,
  tab: Tab,
  answers: ColumnChoices,
  context: ReadContext,
): Promise<{ chosen: Columns; columns: Column[] }> {
  const headers = headersOf(table)
  const samples = headers.map((_, at) =>
    table.body.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[at] || []),
  )
  const all = headers.map((header, at) => candidateOf(header, samples[at] ?? [], context))
  const candidates = all.filter(({ field, holdsPrices }, at) => {
    const isHidden = tab.hiddenColumns?.includes(at + table.offset)
    const isAmount = field ? field === "price" || field === "stock" : holdsPrices
    return (table.header[at] || samples[at]?.[0]) && !(isHidden && isAmount)
  })

  const given = givenColumns(headers, answers)
  const kinds = answers.given.price === "?" || "price" in given ? [] : pricesByKind(candidates)
  const chosen = chooseColumns(
    candidates,
    { ...(kinds[0] && { price: kinds[0] }), ...given },
    answers,
  )
  await answers.keep(given, headers)

  const roles = all.map((candidate, at): Role => {
    const { header } = candidate
    const field = FIELDS.find((each) => chosen[each] === header)
    return kinds.includes(header)
      ? "price"
      : (field ?? roleOf(candidate, samples[at] ?? [], context))
  })
  // Under a header such as "GB" or "Specs", 8/256 still says which variant the price is for.
  for (const [at, role] of roles.entries()) {
    if (role !== "configuration") continue
    chosen.configuration ??= headers[at]
    if (chosen.configuration !== headers[at]) roles[at] = "remarks"
  }
  const columns = headers.map((header, at) => {
    const role = roles[at] ?? "other"
    const isChosen = FIELDS.some(
      (field) => field === role && (given[field] === header || answers.wasChosen(field, header)),
    )
    return { at, header, role, isChosen }
  })
  return { chosen, columns }
}

function candidateOf(header: string, cells: string[], { vocabulary }: ReadContext): Candidate {
  const name = withoutPlace(header)
  const amounts = cells.filter(
    (cell) => !cutsIn(cell)[0] && (parseRupees(cell.slice(0, 30)) ?? 0) >= LEAST_LIKELY_PRICE,
  )
  const holdsPrices = amounts.length > 0
  const isOfPrices = BARE_PRICE_HEADER.test(name) || kindOf(name) !== undefined
  // A stock system's "Unit" has "PCS" in every row.
  if (/^unit$/i.test(name) && !cells.some(isNumber)) return { header, holdsPrices }
  if (holdsPrices && isOfPrices && !OTHER_AMOUNT.test(name)) {
    return { header, holdsPrices, field: "price", sure: true }
  }
  const isOfModels = !holdsPrices && headsModels(name, vocabulary)
  return { header, holdsPrices, ...(isOfModels ? { field: "model" } : fieldOf(name)) }
}

/** What a header such as "Non-PTA" or "256GB" says of the prices under it. Empty for "PTA". */
function kindOf(header: string): string | undefined {
  const { facts, rest } = takeFacts(header)
  const [cut] = cutsIn(rest)
  const lesser = FACTS.map((fact) => facts[fact]).filter(lowersValue)
  return cut || rest !== header ? [...lesser, cut?.ram, cut?.storage].join("") : undefined
}

/** The headers, if each is the one price of its kind, as "PTA" and "Non-PTA" are. */
function pricesByKind(candidates: Candidate[]): string[] {
  const prices = candidates.filter(({ field, sure }) => field === "price" && sure)
  const kinds = new Set(prices.map(({ header }) => kindOf(withoutPlace(header)) ?? ""))
  return kinds.size > 1 && kinds.size === prices.length ? prices.map(({ header }) => header) : []
}

function roleOf(
  { header, field, holdsPrices }: Candidate,
  cells: string[],
  context: ReadContext,
): Role {
  if (header.startsWith(OPTION_PREFIX)) return "option"
  if (specOf(header)) return "spec"
  if (UNRELATED.test(header) && !field) return "other"
  const isOfSizes = cells.every((cell) => cutsIn(cell)[0]?.before === "")
  const isOfOptions =
    OPTION_HEADER.test(header) && !cells.some((cell) => /^\d\.\d\d?\W*(?:in\w*)?$/i.test(cell))
  if (!field && cells[0] && (isOfSizes || isOfOptions)) return "configuration"
  if (field === "price" || (holdsPrices && !/tax/i.test(header) && cells.every(isNumber)))
    return "other_price"
  const speaks = (cell: string): boolean => {
    const statement = statementOf(context, cell)
    const isOfModel =
      SUFFIXES.has(cell.toLowerCase()) || /^[45]g$/i.test(cell) || cutsIn(cell)[0]?.ram
    const parts = [...statement.brands, ...statement.categories, ...Object.keys(statement.facts)]
    return Boolean(isOfModel || /^\d+ ?[gt]b$/i.test(cell)) || warns(statement) || parts.length > 0
  }
  if (STATUS_HEADER.test(header) || cells.some(speaks)) return "remarks"
  return NOTES_HEADER.test(header) ? "notes" : "other"
}
