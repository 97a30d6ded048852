import type { UseQueryResult } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { statusOf } from "~/lib/api"
import { LoadingRows } from "~/ui/loading-rows"
import { RetryNotice } from "~/ui/retry-notice"

/** Stands in a dialog for a product that has not come. */
export function ProductAwaited({ query }: { query: UseQueryResult }): ReactNode {
  if (!query.isError) return <LoadingRows label="Loading product..." />
  return statusOf(query.error) === 404 ? (
    <p role="alert" className="py-8 text-center text-muted">
      This product no longer exists.
    </p>
  ) : (
    <RetryNotice title="Could not load the product" onRetry={query.refetch} />
  )
}
