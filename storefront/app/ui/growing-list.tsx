import {
  useInfiniteQuery,
  type InfiniteData,
  type QueryKey,
  type UseInfiniteQueryResult,
} from "@tanstack/react-query"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import { DEFAULT_PAGE_SIZE, type Paging } from "#contract/limits"
import { Button, type ButtonProps } from "./button"

interface GrowingList<Page> {
  queryKey: QueryKey
  fetchPage: (paging: Paging) => Promise<Page>
  limit?: number
  /** For a list that must start short. */
  firstLimit?: number
  gcTime?: number
}

/** A list inside a panel, which a `MoreButton` makes longer. */
export function useGrowingList<Page extends { count: number }>(
  list: GrowingList<Page>,
): UseInfiniteQueryResult<InfiniteData<Page>> {
  const { fetchPage, limit = DEFAULT_PAGE_SIZE, firstLimit = limit, ...options } = list
  return useInfiniteQuery({
    ...options,
    queryFn: ({ pageParam }) => fetchPage(pageParam),
    initialPageParam: { limit: firstLimit, offset: 0 },
    getNextPageParam({ count }, _pages, last) {
      const offset = last.offset + last.limit
      return offset < count ? { limit, offset } : null
    },
    staleTime: 0,
    retry: false,
  })
}

interface MoreButtonProps extends ButtonProps {
  list: Pick<UseInfiniteQueryResult, "hasNextPage" | "isFetchingNextPage"> & {
    fetchNextPage: () => unknown
  }
}

export function MoreButton({ list, children, ...button }: MoreButtonProps): ReactNode {
  if (!list.hasNextPage) return null
  return (
    <Button variant="outline" {...button} onClick={() => void list.fetchNextPage()}>
      {list.isFetchingNextPage ? t("Loading...") : children}
    </Button>
  )
}
