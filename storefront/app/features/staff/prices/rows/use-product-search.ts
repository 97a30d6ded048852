import type { PricePage } from "#contract/price-sheet"
import type { UseQueryResult } from "@tanstack/react-query"
import { useState } from "react"
import { useDebounced } from "~/lib/use-debounced"
import { productSearchOf } from "../../list-address"
import { TYPING_PAUSE_MS } from "../../search-field"
import { usePrices } from "../use-prices"

const MOST_WORDS = 5

interface ProductSearch {
  text: string
  onText: (text: string) => void
  found: UseQueryResult<PricePage>
}

/** A row's own words seldom find a product, so until staff type, they are cut down until they do. */
export function useProductSearch(words: string): ProductSearch {
  const [opening, setOpening] = useState(productSearchOf(words).split(/\s+/, MOST_WORDS).join(" "))
  const [typed, setTyped] = useState<string>()
  const settled = useDebounced(typed, TYPING_PAUSE_MS)
  const found = usePrices(productSearchOf(settled ?? opening))
  const foundNone = found.data?.count === 0 && !found.isPlaceholderData
  if (typed === undefined && opening && foundNone) setOpening(loosen(opening))
  return { text: typed ?? opening, onText: setTyped, found }
}

/** `A15s 6/128`, then `A15s`, then `A15`, then nothing. */
function loosen(words: string): string {
  return (/^(.+) /.exec(words) ?? /^(.*\d)\D+$/.exec(words))?.[1] ?? ""
}
