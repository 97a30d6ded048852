import { isSteep } from "#contract/price-sheet"
import { configurationOf, type Item } from "../book"
import { ownId } from "../list/entry"
import { Problem } from "../words/amounts"
import { colorsCalled } from "../words/colors"
import { FACTS, isLesser, labelOf } from "../words/facts"
import { fits, hasOptions, isCalled, withFacts } from "./narrow"
import { skusOf, type Lead, type Shelf } from "./shelf"
import type { Wish } from "./wish"

/** The variants that a row means: one, or the colours of one configuration. */
export interface Found {
  items: Item[]
  byHand?: boolean
}

/** The shop has none. It has the product if there is a `lead`. */
export interface Missing {
  lead?: Lead
}

const MOST_NAMED = 4

export function match(wish: Wish, shelf: Shelf): Found | Missing | Problem {
  const { entry } = wish
  const own = shelf.byId.get(ownId(entry) ?? "")
  if (own) return { items: [own] }
  const remembered = shelf.matches.get(wish.key)?.flatMap((id) => shelf.byId.get(id) ?? []) ?? []
  if (remembered.length > 0) return { items: remembered, byHand: true }
  const bySku = skusOf(wish, shelf.leads).flatMap((sku) => shelf.bySku.get(sku) ?? [])
  return bySku[0]
    ? (contradiction(wish, bySku[0], shelf) ?? onlyOne(bySku, shelf))
    : matchByName(wish, shelf)
}

/** A SKU says which variant is meant, but a non-PTA price is still none for an approved phone. */
function contradiction(
  { facts, categories }: Wish,
  item: Item,
  { names }: Shelf,
): Problem | undefined {
  const product = names.byId.get(item.product_id)
  const differs = FACTS.some(
    (fact) =>
      facts[fact] && facts[fact] !== item[fact] && (isLesser(facts[fact]) || isLesser(item[fact])),
  )
  const what = differs
    ? labelOf(facts)
    : product &&
      !names.isIn(product, categories) &&
      `in ${names.vocabulary.categories.nameOf(categories)}`
  return what
    ? new Problem(`Its SKU is that of ${product?.title}, which is not ${what}.`, true)
    : undefined
}

function matchByName(wish: Wish, shelf: Shelf): Found | Missing | Problem {
  const { cells, options } = wish.entry
  if (wish.readings.length === 0) return new Problem("The row names no model.", Boolean(cells.sku))
  let nearest: Lead | undefined
  let remark: Problem | undefined
  for (const { reading, products } of shelf.leads.get(wish) ?? []) {
    const exported = products.filter(({ handle }) => handle === cells.handle)
    const lead = { reading, products: exported.length > 0 ? exported : products }
    const all = lead.products.flatMap(({ id }) => shelf.byProduct.get(id) ?? [])
    const { tail } = reading
    // A price for "Black" will do for "Midnight Black". A count might be another colour's.
    const shades = wish.stock ? [] : [...new Set(all.flatMap(({ color }) => color ?? []))]
    const colors = colorsCalled(reading.color ?? tail ?? "", shades)
    if (
      tail &&
      (reading.color || colors.length === 0) &&
      !all.some((item) => isCalled(item, tail))
    ) {
      const message = `The shop's ${products[0]?.title} has nothing called "${tail}".`
      if (reading.tailIsRemark) remark ??= new Problem(message, true)
      continue
    }
    if (reading.clashes) return CLASH
    const fitting = all.filter((item) => fits(item, reading, colors) && hasOptions(item, options))
    const items = withFacts(fitting, wish.facts)
    if (items instanceof Problem) return items
    if (items[0]) return inThousands(wish, items[0]) ?? onlyOne(items, shelf)
    nearest ??= lead
  }
  if (nearest) return { lead: nearest }
  return remark ?? (wish.readings[0]?.clashes ? CLASH : {})
}

/** Some lists write 81 for 81,000. */
function inThousands({ cost }: Wish, { price }: Item): Problem | undefined {
  if (!cost || !price || cost >= 1000 || isSteep(price, cost * 1000)) return undefined
  return new Problem(`"${cost}" seems to be in thousands. Write it as ${cost}k.`)
}

const CLASH = new Problem("The row's name has one configuration, and its columns another.", true)

export function couldBe(names: string[]): Problem {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : []
  const list = new Intl.ListFormat("en-GB", { type: "disjunction" })
  const choices = list.format([...names.slice(0, MOST_NAMED), ...more])
  return new Problem(`It could be ${choices}, and the row doesn't say which.`, true)
}

function onlyOne(items: Item[], { names }: Shelf): Found | Problem {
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
