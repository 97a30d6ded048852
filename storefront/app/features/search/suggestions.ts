import { keepPreviousData, useQuery } from "@tanstack/react-query"
import { useEffect } from "react"
import type { ListedProduct } from "#contract/catalog"
import { catalogQuery } from "~/entities/product/queries"
import { useStaffControls } from "~/entities/session/staff-controls"
import { browserApi } from "~/lib/api"
import { useDebounced } from "~/lib/browser"

export const MIN_SEARCH_LENGTH = 2
const MAX_SUGGESTIONS = 5
const TYPING_PAUSE_MS = 150

/** Words that stand this long are not half typed. */
const READING_PAUSE_MS = 3000

export interface SearchResults {
  status: "searching" | "failed" | "done"
  /** While searching, those of the words before, so that the list doesn't blink. */
  products: ListedProduct[]
  /** Whether they match only a part of the words. */
  isNearest?: boolean
}

/** Each answer is kept under its own words, so a slow one can't replace a newer one. */
export function useSuggestions(words: string, enabled: boolean): SearchResults {
  const q = useDebounced(words, TYPING_PAUSE_MS)
  const { data, isError, isPlaceholderData } = useQuery({
    ...catalogQuery({ q, limit: MAX_SUGGESTIONS }),
    enabled: enabled && q.length >= MIN_SEARCH_LENGTH,
    placeholderData: keepPreviousData,
  })
  const current = data && !isPlaceholderData && q === words
  const isNearest = Boolean(data?.left_out.length)
  useEmptySearchNote(current && (data.count === 0 || isNearest) ? q : undefined, READING_PAUSE_MS)
  if (isError) return { status: "failed", products: [] }
  return { status: current ? "done" : "searching", products: data?.products ?? [], isNearest }
}

const noted = new Set<string>()

/** Tells the shop of words that found nothing, once a visit. A cached page couldn't count them. */
export function useEmptySearchNote(q: string | undefined, afterMs = 0): void {
  const isStaff = Boolean(useStaffControls())
  useEffect(() => {
    if (!q || isStaff) return
    const timer = setTimeout(() => {
      if (noted.has(q)) return
      noted.add(q)
      browserApi("POST /store/empty-searches", { body: { q } }).catch(() => {})
    }, afterMs)
    return (): void => clearTimeout(timer)
  }, [q, isStaff, afterMs])
}
