import type { CatalogQuery, ListedProduct } from "#contract/catalog"
import type { Product, Variant } from "#contract/product"
import { NEAR_PRICE, toSuggestion, type Suggestion } from "#contract/suggestions"
import { pictureOf } from "../products/public-product"
import { passes } from "./filters"
import type { IndexEntry, Offer } from "./row"
import { hasDigit, wordsOf } from "./search-words"

export function fitsAny({ fits }: IndexEntry, phones: IndexEntry[]): boolean {
  return fits.some((id) => phones.some((phone) => phone.id === id))
}

/** Those of the same category that can be ordered at a near price, the nearest first. */
export function similarTo(
  { id, categories, offers }: IndexEntry,
  among: IndexEntry[],
): IndexEntry[] {
  const price = offers[0]?.price ?? 0
  const near: { entry: IndexEntry; distance: number }[] = []
  for (const entry of among) {
    if (entry.id === id || entry.categories[0]?.handle !== categories[0]?.handle) continue
    const offer = entry.offers.find(({ available }) => available)
    const distance = Math.abs((offer?.price ?? Infinity) - price)
    if (distance <= price * NEAR_PRICE) near.push({ entry, distance })
  }
  return near.sort((a, b) => a.distance - b.distance).map(({ entry }) => entry)
}

function variantsFor({ variants, options }: Product, phones: IndexEntry[]): Variant[] {
  return variantsNamedFor(phones, variants, (variant) => phoneNamesIn(variant, options))
}

export function offersFor({ offers }: IndexEntry, phones: IndexEntry[]): Offer[] {
  return variantsNamedFor(phones, offers, ({ names }) => names)
}

/** None if what would fit is sold out. */
export function suggestionOf(product: Product, phones: IndexEntry[] = []): Suggestion[] {
  const variant = variantsFor(product, phones).find(({ available }) => available)
  return variant ? [toSuggestion(product, variant, pictureOf(product, variant))] : []
}

/** `null` if no variant matches, which a change made during the request can bring about. */
export function cardFor(
  product: Product,
  query: CatalogQuery,
  phones: IndexEntry[],
  isWanted: (variant: Variant) => boolean,
  words: string[] = [],
): ListedProduct | null {
  const matching = searchedFor(words, variantsFor(product, phones), (variant) =>
    phoneNamesIn(variant, product.options),
  ).filter((variant) => passes(variant, query) && isWanted(variant))
  const [cheapest] = matching
  if (!cheapest) return null

  const first = matching.find(({ available }) => available) ?? cheapest
  const inColor = ({ color, price, available }: Variant): boolean =>
    available && price === first.price && wordsOf(color ?? "").some((word) => words.includes(word))
  const shown = (words.length > 0 && matching.find(inColor)) || first
  return { ...product, price: shown.price, variant_id: shown.id }
}

type Phone = { title: string }

/** The words of each of a variant's options that may name a phone. */
export function phoneNamesIn(variant: Variant, options: Product["options"]): string[][] {
  return options
    .filter(({ kind }) => kind === "other")
    .map(({ name }) => wordsOf(variant.options[name] ?? ""))
}

type Names<Item> = (item: Item) => string[][] | undefined

/** A cover may have a variant for each phone. These have the name that scores highest, above 0. */
function bestNamed<Item>(
  items: Item[],
  names: Names<Item>,
  scoreOf: (words: string[]) => number,
): Item[] {
  const scores = items.map((item) => Math.max(0, ...(names(item) ?? []).map(scoreOf)))
  const best = Math.max(...scores)
  return best > 0 ? items.filter((_, place) => scores[place] === best) : []
}

/** The variants that name one of the phones most fully, or else all. */
function variantsNamedFor<Item>(phones: Phone[], items: Item[], names: Names<Item>): Item[] {
  const named = phones.flatMap(({ title }) => {
    const known = wordsOf(title)
    return bestNamed(items, names, (words) =>
      words.every((word) => known.includes(word)) ? words.length : 0,
    )
  })
  return named.length > 0 ? items.filter((item) => named.includes(item)) : items
}

/** The variants whose model or size a search names most exactly, as "a55 cover" does, or else all. */
export function searchedFor<Item>(asked: string[], items: Item[], names: Names<Item>): Item[] {
  const named = bestNamed(items, names, (words) => {
    const numbers = words.filter(hasDigit)
    if (numbers.length === 0 || !numbers.every((number) => asked.includes(number))) return 0
    return words.filter((word) => asked.includes(word)).length ** 2 / words.length
  })
  return named.length > 0 ? named : items
}
