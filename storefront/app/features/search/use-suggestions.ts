import type { ListedProduct } from "#contract/catalog"
import { keepPreviousData, useQuery } from "@tanstack/react-query"
import { catalogQuery } from "~/features/catalog/catalog-query"
import { useDebounced } from "~/lib/use-debounced"
import { useEmptySearchNote } from "./use-empty-search-note"

export const MIN_SEARCH_LENGTH = 2
const MAX_SUGGESTIONS = 5
const TYPING_PAUSE_MS = 150

/** Words that stand this long are not half typed. */
const READING_PAUSE_MS = 3000

export interface Suggestions {
  status: "searching" | "failed" | "done"
  /** While searching, those of the words before, so that the list doesn't blink. */
  products: ListedProduct[]
}

/** Each answer is kept under its own words, so a slow one can't replace a newer one. */
export function useSuggestions(words: string, enabled: boolean): Suggestions {
  const q = useDebounced(words, TYPING_PAUSE_MS)
  const { data, isError, isPlaceholderData } = useQuery({
    ...catalogQuery({ q, limit: MAX_SUGGESTIONS }),
    enabled: enabled && q.length >= MIN_SEARCH_LENGTH,
    placeholderData: keepPreviousData,
  })
  const current = data && !isPlaceholderData && q === words
  useEmptySearchNote(current && data.count === 0 ? q : undefined, READING_PAUSE_MS)
  if (isError) return { status: "failed", products: [] }
  return { status: current ? "done" : "searching", products: data?.products ?? [] }
}
