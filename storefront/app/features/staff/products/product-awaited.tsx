import type { UseQueryResult } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { statusOf } from "~/lib/api"
import { LoadStatus } from "../load-status"

/** Stands in a dialog for a product that has not come. */
export function ProductAwaited({ query }: { query: UseQueryResult }): ReactNode {
  return statusOf(query.error) === 404 ? (
    <p role="alert" className="py-8 text-center text-muted">
      This product no longer exists.
    </p>
  ) : (
    <LoadStatus of="the product" query={query} />
  )
}
