import type { UseQueryResult } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { LoadingRows } from "~/ui/loading-rows"
import { RetryNotice } from "~/ui/retry-notice"

interface LoadStatusProps {
  /** As in `the team`. */
  of: string
  query: Pick<UseQueryResult, "data" | "isError"> & { refetch: () => unknown }
}

/** Stands in for what has not come, and above what could not be brought up to date. */
export function LoadStatus({ of, query: { data, isError, refetch } }: LoadStatusProps): ReactNode {
  if (isError) return <RetryNotice title={`Could not load ${of}`} onRetry={refetch} />
  return data === undefined && <LoadingRows label={`Loading ${of}...`} />
}
