import type { Product, Variant } from "#contract/product"
import { wordsOf } from "./search/words"

type Phone = { title: string }

/** The words of each of a variant's options that may name a phone. */
export function namesOf(variant: Variant, options: Product["options"]): string[][] {
  return options
    .filter(({ kind }) => kind === "other")
    .map(({ name }) => wordsOf(variant.options[name] ?? ""))
}

/**
 * A cover may have a variant for each phone. These are the ones that name one of the phones most
 * fully, or all of them if none does.
 */
export function madeFor<Item>(
  phones: Phone[],
  items: Item[],
  names: (item: Item) => string[][] | undefined,
): Item[] {
  const named = phones.flatMap(({ title }) => {
    const known = wordsOf(title)
    const scores = items.map((item) => {
      const fitting = names(item)?.filter((words) => words.every((word) => known.includes(word)))
      return Math.max(0, ...(fitting ?? []).map(({ length }) => length))
    })
    const best = Math.max(1, ...scores)
    return items.filter((_, place) => scores[place] === best)
  })
  return named.length > 0 ? items.filter((item) => named.includes(item)) : items
}
