import type { CatalogQuery, ListedProduct } from "#contract/catalog"
import type { Product } from "#contract/product"
import { wordsOf } from "../search/words"
import { variantsFor } from "./companions"
import type { Entry } from "./entry"
import { passes } from "./filters"

/** `null` if no variant matches, which a change made during the request can bring about. */
export function cardFor(
  product: Product,
  query: CatalogQuery,
  phones: Entry[],
): ListedProduct | null {
  const matching = variantsFor(product, phones).filter((variant) => passes(variant, query))
  const [cheapest] = matching
  if (!cheapest) return null

  // Whoever searched for "s24 ultra 512" wants to see that one.
  const typed = wordsOf(query.q ?? "")
  const named = matching.filter(({ storage }) =>
    typed.some((word) => [word, `${word}gb`].includes(storage?.toLowerCase() ?? "")),
  )
  const preferred = named.length > 0 ? named : matching
  const shown = preferred.find(({ available }) => available) ?? preferred[0] ?? cheapest
  return { ...product, price: cheapest.price, variant_id: shown.id }
}
