import { MAX_PRICE } from "#contract/limits"
import { markUp } from "#contract/markup"
import type { Markup } from "#contract/price-sheet"
import { PRODUCT_MESSAGES } from "#contract/product-form"
import { ownId, type Entry } from "../read/entry"
import { priceIn, Problem, stockIn } from "../words/amounts"
import type { Brand, Brands } from "../words/brands"
import { capacityIn, cutsIn, type Configuration } from "../words/configuration"
import { conditionIn, FACTS, ptaIn, takeFacts, type Facts } from "../words/facts"
import { keyOf, plain, trimEdges } from "../words/key"
import { readingsOf, type Reading } from "./readings"

/** What a row asks for. */
export interface Wish {
  entry: Entry
  /** Its words without its amounts, by which a match by hand is remembered. */
  key: string
  brand?: Brand
  /** The brand is only the name's first word, as in a Spigen "iPhone 15 Case". */
  brandIsInName: boolean
  facts: Facts
  readings: Reading[]
  cost?: number
  price?: number
  stock?: number
  problem?: Problem
}

export function wishOf(entry: Entry, brands: Brands, markup: Markup | null): Wish {
  const { cells, heading } = entry
  // The export's names are the shop's own, and have nothing in them to be taken out.
  const isExported = Boolean(ownId(entry))
  const model = cells.model ?? ""
  const named = isExported ? { facts: {}, rest: model } : takeFacts(plain(model))
  const described = takeFacts(plain(cells.configuration ?? ""))
  const stated = {
    pta_status: keyOf(cells.pta ?? "") ? (ptaIn(cells.pta ?? "") ?? null) : undefined,
    condition: keyOf(cells.condition ?? "")
      ? (conditionIn(cells.condition ?? "") ?? null)
      : undefined,
  }
  const own: Facts[] = [stated, named.facts, described.facts]
  const facts: Facts = {
    pta_status: own.find((each) => each.pta_status)?.pta_status ?? heading?.pta_status,
    condition: own.find((each) => each.condition)?.condition ?? heading?.condition,
  }

  const inName = isExported ? undefined : brands.leading(named.rest)?.brand
  const inCell = keyOf(cells.brand ?? "") ? brands.named(cells.brand ?? "", named.rest) : undefined
  const brand = inCell ?? inName ?? brands.known(heading?.brand ?? "")
  const given = givenIn(entry, described.rest, isExported)
  const readings = isExported
    ? [{ ...given, name: model }]
    : readingsOf(named.rest, given, (name) => keyOf(brands.strip(name, brand)) !== "")

  const cost = priceIn(cells.price)
  const stock = stockIn(cells.stock)
  const price = typeof cost === "number" ? markUp(cost, markup) : undefined
  const faults = [
    entry.problem,
    cost instanceof Problem && cost.message,
    stock instanceof Problem && stock.message,
    (price ?? 0) > MAX_PRICE && PRODUCT_MESSAGES.tooDear("Price"),
    stated.pta_status === null && `"${cells.pta}" is neither "PTA approved" nor "Non-PTA".`,
    stated.condition === null && `"${cells.condition}" is not new, open box, refurbished or used.`,
    FACTS.some((fact) => own.some((each) => each[fact] && each[fact] !== facts[fact])) &&
      "The row's name and its columns disagree about PTA approval or the condition.",
    [cells.ram, cells.storage, cells.configuration].some((cell) => DATE.test(cell ?? "")) &&
      "A spreadsheet has turned the configuration into a date. Type it as 4GB/64GB.",
  ]
  const fault = faults.find((each) => typeof each === "string")
  const words = [cells.sku, cells.ram, cells.storage, cells.configuration, cells.color]
  const parts = [brand?.key, model, ...words, facts.pta_status, facts.condition]
  return {
    entry,
    key: [...parts, ...Object.values(entry.options ?? {})]
      .map((each) => keyOf(each ?? ""))
      .join("|"),
    brand,
    brandIsInName: !inCell && Boolean(inName),
    facts,
    readings,
    cost: typeof cost === "number" ? cost : undefined,
    price,
    stock: typeof stock === "number" ? stock : undefined,
    problem: fault ? new Problem(fault) : undefined,
  }
}

const DATE = /^(?:\d{4}-\d\d-\d\d|[a-z]{3}-\d\d|\d\d?-[a-z]{3})$/i

/** What the columns beside the name say. */
function givenIn({ cells }: Entry, described: string, isExported: boolean): Omit<Reading, "name"> {
  const filled = (cell?: string): string | undefined => (keyOf(cell ?? "") ? cell : undefined)
  const capacities = (field: keyof Configuration): Configuration => {
    const cell = filled(cells[field])
    if (!cell) return {}
    const capacity = capacityIn(plain(cell))
    const [both] = capacity || isExported ? [] : cutsIn(plain(cell))
    return both?.ram && both.storage
      ? { ram: both.ram, storage: both.storage }
      : { [field]: capacity ?? cell }
  }
  const [cut] = cutsIn(described)
  return {
    ...(cut && { ram: cut.ram, storage: cut.storage }),
    ...capacities("ram"),
    ...capacities("storage"),
    color: filled(cells.color),
    variant: filled(cut ? trimEdges(`${cut.before} ${cut.after}`) : described),
  }
}
