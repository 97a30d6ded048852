import { isSteep } from "#contract/price-sheet"
import { ownId } from "../list/raw-row"
import { configurationOf, type LookupVariant } from "../lookup"
import { RowProblem } from "../words/amounts"
import { colorsCalled } from "../words/colors"
import { isSameCapacity } from "../words/configuration"
import { FACTS, labelOf, lowersValue, type Facts } from "../words/facts"
import { keyOf } from "../words/text"
import { skusOf, type Candidates, type NameMatch } from "./candidates"
import type { NameSplit } from "./name-splits"
import type { ParsedRow } from "./parse-row"

/** The variants that a row means: one, or the colours of one configuration. */
export interface Found {
  items: LookupVariant[]
  byHand?: boolean
}

/** The shop has none. It has the product if there is a `nameMatch`. */
export interface Missing {
  nameMatch?: NameMatch
}

const MOST_NAMED = 4

export function match(parsed: ParsedRow, candidates: Candidates): Found | Missing | RowProblem {
  const { entry } = parsed
  const own = candidates.byId.get(ownId(entry) ?? "")
  if (own) return { items: [own] }
  const remembered =
    candidates.matches.get(parsed.key)?.flatMap((id) => candidates.byId.get(id) ?? []) ?? []
  if (remembered.length > 0) return { items: ofNamedColor(remembered, parsed), byHand: true }
  const bySku = skusOf(parsed, candidates.nameMatches).flatMap(
    (sku) => candidates.bySku.get(sku) ?? [],
  )
  return bySku[0]
    ? (contradiction(parsed, bySku[0], candidates) ?? onlyOne(bySku, candidates))
    : matchByName(parsed, candidates)
}

/** A match by hand is for every colour, but a count is for the one that its row names. */
function ofNamedColor(
  items: LookupVariant[],
  { stock, entry: { cells } }: ParsedRow,
): LookupVariant[] {
  const words = ` ${[cells.model, cells.color]
    .join(" ")
    .toLowerCase()
    .replace(/\P{L}+/gu, " ")} `
  const named = items.filter(({ color }) => color && words.includes(` ${color.toLowerCase()} `))
  return typeof stock === "number" && named.length === 1 ? named : items
}

/** A SKU says which variant is meant, but a non-PTA price is still none for an approved phone. */
function contradiction(
  { facts, categories }: ParsedRow,
  item: LookupVariant,
  { names }: Candidates,
): RowProblem | undefined {
  const product = names.byId.get(item.product_id)
  const differs = FACTS.some(
    (fact) =>
      facts[fact] &&
      facts[fact] !== item[fact] &&
      (lowersValue(facts[fact]) || lowersValue(item[fact])),
  )
  const what = differs
    ? labelOf(facts)
    : product &&
      !names.isIn(product, categories) &&
      `in ${names.vocabulary.categories.nameOf(categories)}`
  return what
    ? new RowProblem(`Its SKU is that of ${product?.title}, which is not ${what}.`, true)
    : undefined
}

function matchByName(parsed: ParsedRow, candidates: Candidates): Found | Missing | RowProblem {
  const { cells, options } = parsed.entry
  if (parsed.readings.length === 0)
    return new RowProblem("The row names no model.", Boolean(cells.sku))
  let nearest: NameMatch | undefined
  let remark: RowProblem | undefined
  for (const { reading, products } of candidates.nameMatches.get(parsed) ?? []) {
    const exported = products.filter(({ handle }) => handle === cells.handle)
    const nameMatch = { reading, products: exported.length > 0 ? exported : products }
    const all = nameMatch.products.flatMap(({ id }) => candidates.byProduct.get(id) ?? [])
    const { tail } = reading
    // A price for "Black" will do for "Midnight Black". A count might be another colour's.
    const shades = parsed.stock ? [] : [...new Set(all.flatMap(({ color }) => color ?? []))]
    const colors = colorsCalled(reading.color ?? tail ?? "", shades)
    if (
      tail &&
      (reading.color || colors.length === 0) &&
      !all.some((item) => isCalled(item, tail))
    ) {
      const message = `The shop's ${products[0]?.title} has nothing called "${tail}".`
      if (reading.tailIsRemark) remark ??= new RowProblem(message, true)
      continue
    }
    if (reading.clashes) return CLASH
    const fitting = all.filter((item) => fits(item, reading, colors) && hasOptions(item, options))
    const items = withFacts(fitting, parsed.facts)
    if (items instanceof RowProblem) return items
    if (items[0]) return inThousands(parsed, items[0]) ?? onlyOne(items, candidates)
    nearest ??= nameMatch
  }
  if (nearest) return { nameMatch: nearest }
  return remark ?? (parsed.readings[0]?.clashes ? CLASH : {})
}

/** Some lists write 81 for 81,000. */
function inThousands({ cost }: ParsedRow, { price }: LookupVariant): RowProblem | undefined {
  if (!cost || !price || cost >= 1000 || isSteep(price, cost * 1000)) return undefined
  return new RowProblem(`"${cost}" seems to be in thousands. Write it as ${cost}k.`)
}

const CLASH = new RowProblem("The row's name has one configuration, and its columns another.", true)

export function couldBe(names: string[]): RowProblem {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : []
  const list = new Intl.ListFormat("en-GB", { type: "disjunction" })
  const choices = list.format([...names.slice(0, MOST_NAMED), ...more])
  return new RowProblem(`It could be ${choices}, and the row doesn't say which.`, true)
}

function onlyOne(items: LookupVariant[], { names }: Candidates): Found | RowProblem {
  const kinds = Map.groupBy(items, (item) => `${item.product_id} ${configurationOf(item)}`)
  if (kinds.size === 1) return { items }
  const isOneProduct = items.every((item) => item.product_id === items[0]?.product_id)
  return couldBe(
    [...kinds.values()].flatMap(([item]) => {
      const product = item && names.byId.get(item.product_id)
      if (!product) return []
      const maker = isOneProduct || !product.maker ? "" : `${product.maker.name}'s`
      return [maker, product.title, configurationOf(item)].filter(Boolean).join(" ")
    }),
  )
}

/** Whether the words are the variant's colour, one of its other values, or all of them. */
function isCalled({ others, color }: LookupVariant, words: string): boolean {
  const values = Object.values(others)
  const names = [...values, color ?? "", values.join(""), values.join("") + (color ?? "")]
  return names.some((name) => name && keyOf(name) === keyOf(words))
}

export function hasOptions(
  { others }: LookupVariant,
  options: Record<string, string> = {},
): boolean {
  return Object.entries(options).every(([name, value]) =>
    Object.entries(others).some(
      (own) => keyOf(own[0]) === keyOf(name) && keyOf(own[1]) === keyOf(value),
    ),
  )
}

/**
 * Lists give an iPhone's RAM, and a colour for what comes in one, where the shop has no such
 * choice. `colors` are the shop's that the reading's colour, or else its tail, loosely names.
 */
function fits(
  item: LookupVariant,
  { ram, storage, color, variant, tail }: NameSplit,
  colors: string[],
): boolean {
  const isOfColor = colors.includes(item.color ?? "")
  return (
    (!ram || (item.ram ? isSameCapacity(item.ram, ram) : Boolean(storage))) &&
    (!storage || isSameCapacity(item.storage ?? "", storage)) &&
    (!color || !item.color || keyOf(item.color) === keyOf(color) || isOfColor) &&
    (!variant || isCalled(item, variant)) &&
    (!tail || isCalled(item, tail) || (!color && isOfColor))
  )
}

/** A row that doesn't say "non-PTA" or "used" is never taken to mean such a phone. */
export function withFacts(items: LookupVariant[], facts: Facts): LookupVariant[] | RowProblem {
  let left = items
  for (const fact of FACTS) {
    const lesser = left.find((item) => lowersValue(item[fact]))
    const isUnmarked = left.some((item) => !item[fact])
    if (!facts[fact] && lesser && !isUnmarked) {
      const label = labelOf({ [fact]: lesser[fact] })
      return new RowProblem(`The row doesn't say whether it is the shop's "${label}" one.`, true)
    }
    left = left.filter((item) =>
      lowersValue(facts[fact]) ? item[fact] === facts[fact] : !lowersValue(item[fact]),
    )
  }
  return left
}
