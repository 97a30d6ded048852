import { MAX_SEARCH_LENGTH } from "#contract/limits"
import { toSuggestion, type Suggestion } from "#contract/suggestions"
import { fetchCatalog } from "~/entities/product/queries"
import { findVariant, picturesOf } from "~/entities/product/variants"
import type { Api } from "~/lib/api"

const IN_STOCK = { in_stock: true, limit: 6 }

/** What is nearest to the words of a handle that leads nowhere, or else the newest. */
export async function fetchOthers(api: Api, handle: string): Promise<Suggestion[]> {
  const q = (handle.slice(0, MAX_SEARCH_LENGTH).match(/[\p{L}\p{M}\d]+/gu) ?? []).join(" ")
  const near = await fetchCatalog(api, { ...IN_STOCK, q })
  const { products } = near.count > 0 ? near : await fetchCatalog(api, IN_STOCK)
  return products.map((product) => {
    const variant = findVariant(product, product.variant_id)
    return toSuggestion(product, variant, picturesOf(product, variant)[0] ?? null)
  })
}
