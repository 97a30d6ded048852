import { markUp } from "#contract/markup"
import type { Markup } from "#contract/price-sheet"
import { priceProblem } from "#contract/product-rules"
import { ownId, type RawRow } from "../list/raw-row"
import { errorIn, isBlank, isError, priceIn, RowProblem, stockIn } from "../words/amounts"
import { isColor } from "../words/colors"
import { capacityIn, cutsIn, type Configuration } from "../words/configuration"
import {
  FACTS,
  isNo,
  isYes,
  lowersValue,
  takeFacts,
  takeWarnings,
  withoutCompanions,
  type Facts,
  type Taken,
} from "../words/facts"
import { REMARKS } from "../words/harmless"
import { keyOf, phrase, plain, trimEdges } from "../words/text"
import type { Vocabulary } from "../words/vocabulary"
import { splitName, type NameSplit, type WordTests } from "./name-splits"
import type { ProductHints } from "./names"
import { contextOf, type Asked, type SheetAnswers } from "./questions"

/** What a row asks for. */
export interface ParsedRow extends ProductHints {
  entry: RawRow
  /** Its words without its amounts, by which a match by hand is remembered. */
  key: string
  categories: string[]
  asked: Asked[]
  readings: NameSplit[]
  /** The one that a new product would be made from. */
  fresh?: NameSplit
  cost?: number
  price?: number
  stock?: number
  problem?: RowProblem
}

export interface ParseOptions {
  vocabulary: Vocabulary
  markup: Markup | null
  answers: SheetAnswers
}

/** How dealers shorten a model's name, or write it in Urdu. */
const SHORT_FORMS: [RegExp, string][] = [
  [/(?<=\b1[1-9]) ?(?:pm|p\.? ?max)\b/gi, " Pro Max"],
  [/(?<=\bs ?\d\d) ?u\b/gi, " Ultra"],
  ...Object.entries({
    ...{
      ہاٹ: "Hot",
      "ا?سمارٹ": "Smart",
      نوٹ: "Note",
      "ا?سپارک": "Spark",
      "کیمو?ن": "Camon",
      رینو: "Reno",
    },
    ...{ پووا: "Pova", پرو: "Pro", میکس: "Max", پلس: "Plus", الٹرا: "Ultra" },
  }).map(([urdu, english]): [RegExp, string] => [phrase(urdu), english]),
  // "16(8+8)GB" is 8GB of RAM, and 8GB borrowed from storage.
  [/\b\d{1,2} ?(?:gb)? ?\((\d{1,2}\+\d{1,2})\)/gi, "$1"],
]

export function parseRow(entry: RawRow, { vocabulary, markup, answers }: ParseOptions): ParsedRow {
  const { brands } = vocabulary
  const { cells } = entry
  // The export's names are the shop's own, and have nothing in them to be taken out.
  const isExported = Boolean(ownId(entry))
  const {
    asked,
    among,
    categories = [],
    product,
    ...context
  } = contextOf(entry, answers, vocabulary.categories)
  const model = cells.model ?? ""
  const take = (cell = ""): Taken =>
    isExported || !cell ? { facts: {}, rest: cell } : takeFacts(plain(cell))
  const [named, described, colored] = [take(model), take(cells.configuration), take(cells.color)]
  const stated = [factsIn(entry, "pta", vocabulary), factsIn(entry, "condition", vocabulary)]
  const own = [
    ...stated.filter((each): each is Facts => !(each instanceof RowProblem)),
    named.facts,
    described.facts,
    colored.facts,
  ]
  const facts: Facts = {
    pta_status: own.find((each) => each.pta_status)?.pta_status ?? context.pta_status,
    condition: own.find((each) => each.condition)?.condition ?? context.condition,
  }

  const inName = isExported ? undefined : brands.leading(named.rest)?.brand
  const inCell = isBlank(cells.brand) ? undefined : brands.named(cells.brand ?? "", named.rest)
  const brand =
    inCell ?? inName ?? (context.brand ? brands.named(context.brand, named.rest) : undefined)
  const given = givenIn(entry, described.rest, colored.rest, isExported)
  const tests: WordTests = {
    isModel: (name) => keyOf(brands.strip(name, brand)) !== "",
    isColor: (words) =>
      isColor(words) && !takeWarnings(words).warnings[0] && !vocabulary.categories.inName(words)[0],
    isRemark: (words) => vocabulary.isRemark(words, facts),
  }
  const exact = isExported ? [{ ...given, name: model }] : splitName(named.rest, given, tests)
  const bare = isExported ? model : bareName(named.rest, facts)
  const loose = bare === named.rest ? [] : splitName(bare, given, tests)
  const asOption = product && named.rest ? [{ ...given, name: product, tail: bare }] : []

  const cost = priceIn(cells.price)
  const stock = stockIn(cells.stock)
  const price = typeof cost === "number" ? markUp(cost, markup) : undefined
  const statement = [...own, ...(entry.remarks ?? [])]
  const error = isExported
    ? undefined
    : [model, cells.brand, cells.color, cells.configuration, cells.sku].find(isError)
  const faults = [
    entry.problem,
    ...[error && errorIn(error), cost, stock, ...stated].map(
      (each) => each instanceof RowProblem && each.message,
    ),
    price && priceProblem(price),
    (named.isMixed ||
      FACTS.some((fact) => statement.some((each) => differ(each[fact], facts[fact])))) &&
      "The row says two things about PTA approval or the condition.",
    [cells.ram, cells.storage, cells.configuration].some((cell) => DATE.test(cell ?? "")) &&
      "A spreadsheet has turned the configuration into a date. Type it as 4GB/64GB.",
  ]
  const fault = faults.find((each) => typeof each === "string")
  const words = [cells.sku, cells.ram, cells.storage, cells.configuration, cells.color]
  const parts = [brand?.key, model, ...words, facts.pta_status, facts.condition]
  return {
    ...{ entry, brand, among, categories, facts, asked, price },
    key: [...parts, ...Object.values(entry.options ?? {}), ...categories]
      .map((each) => keyOf(each ?? ""))
      .join("|"),
    brandIsInName: !inCell && Boolean(inName),
    readings: [...asOption, ...exact, ...loose],
    fresh: loose[0] ?? exact[0],
    cost: typeof cost === "number" ? cost : undefined,
    stock: typeof stock === "number" ? stock : undefined,
    problem: fault ? new RowProblem(fault) : undefined,
  }
}

function differ(one: Facts[keyof Facts], other: Facts[keyof Facts]): boolean {
  return Boolean(one) && one !== other && (lowersValue(one) || lowersValue(other))
}

/** Without what sellers add to it, such as "official warranty" or a tick. */
function bareName(name: string, facts: Facts): string {
  const long = SHORT_FORMS.reduce((text, [short, full]) => text.replace(short, full), name)
  const rest = withoutCompanions(long, facts).replace(REMARKS, " ")
  return trimEdges(rest.replace(/[\p{Extended_Pictographic}\ufe0f✓*]/gu, " "))
}

/** What the row's cell under "PTA" or "Condition" says. */
export function factsIn(
  { cells }: RawRow,
  field: "pta" | "condition",
  vocabulary: Vocabulary,
): Facts | RowProblem {
  const cell = cells[field] ?? ""
  if (isBlank(cell)) return {}
  if (field === "pta" && (isYes(cell) || keyOf(cell) === "official"))
    return { pta_status: "approved" }
  if (field === "pta" && isNo(cell)) return { pta_status: "not_approved" }
  const { facts, unknown } = vocabulary.read(cell)
  if (unknown.length === 0 && facts[field === "pta" ? "pta_status" : field]) return facts
  return new RowProblem(
    field === "pta"
      ? `"${cell}" is neither "PTA approved" nor "Non-PTA".`
      : `"${cell}" is not new, open box, refurbished or used.`,
  )
}

const DATE = /^(?:\d{4}-\d\d-\d\d|[a-z]{3}-\d\d|\d\d?-[a-z]{3})$/i

/** What the columns beside the name say. */
function givenIn(
  { cells }: RawRow,
  described: string,
  color: string,
  isExported: boolean,
): Omit<NameSplit, "name"> {
  const filled = (cell?: string): string | undefined =>
    (isExported ? keyOf(cell ?? "") : !isBlank(cell) && keyOf(cell ?? "")) ? cell : undefined
  const capacities = (field: keyof Configuration): Configuration => {
    const cell = filled(cells[field])
    if (!cell) return {}
    // A RAM of "8+8" is 8GB, and 8GB borrowed from storage.
    const capacity = capacityIn(
      field === "ram" && !isExported ? plain(cell).replace(BORROWED, "$1") : plain(cell),
    )
    const [both] = capacity || isExported ? [] : cutsIn(plain(cell))
    return both?.ram && both.storage && !both.before && !both.after
      ? { ram: both.ram, storage: both.storage }
      : { [field]: capacity ?? cell }
  }
  const [cut] = cutsIn(described)
  return {
    ...(cut && { ram: cut.ram, storage: cut.storage }),
    ...capacities("ram"),
    ...capacities("storage"),
    color:
      /^(?:all|any|mix(?:ed)?|assorted)(?: colou?rs?)?$/i.test(color) && !isExported
        ? undefined
        : filled(color),
    variant: filled(cut ? trimEdges(`${cut.before} ${cut.after}`) : described),
  }
}

export const BORROWED = /\b(\d{1,2}) ?(?:gb)? ?\+ ?(?:[1-8]|12) ?(?:gb)?(?!\d)/i
