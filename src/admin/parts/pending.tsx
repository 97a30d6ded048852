import { Button, Text } from "@medusajs/ui"
import type { UseQueryResult } from "@tanstack/react-query"
import type { ReactNode } from "react"

/** Stands in for what has not loaded. */
export function Pending({ query }: { query: UseQueryResult }): ReactNode {
  if (query.data) return null
  return (
    <div role="status" className="flex items-center justify-between gap-3 px-6 py-4">
      <Text size="small" className="text-ui-fg-subtle">
        {query.error ? `Could not load this: ${query.error.message}` : "Loading..."}
      </Text>
      {query.error && (
        <Button size="small" variant="secondary" onClick={() => void query.refetch()}>
          Try Again
        </Button>
      )}
    </div>
  )
}
