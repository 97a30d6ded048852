import type { DemoSurvey } from "#contract/demo"
import { useQueryClient } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { useSessionMutation } from "~/features/account/session/use-session-mutation"
import { countOf } from "~/lib/count-of"
import { ConfirmSheet } from "~/ui/confirm-sheet"
import { LoadingRows } from "~/ui/loading-rows"
import { RetryNotice } from "~/ui/retry-notice"
import { showToast } from "~/ui/toast"
import { refreshShop } from "../../refresh-shop"
import { DEMO_PATH, useDemo } from "./use-demo"

export function RemoveDemoSheet({ onClose }: { onClose: () => void }): ReactNode {
  const { data: demo, isError, refetch } = useDemo()
  const client = useQueryClient()
  const remove = useSessionMutation({
    send: (api) => api(DEMO_PATH, { method: "DELETE" }),
    failure: "Could not remove the demo",
    async onSuccess() {
      await refreshShop(client)
      onClose()
      showToast({ title: "Demo removed" })
    },
  })
  return (
    <ConfirmSheet
      title="Remove the demo?"
      action="Remove the demo"
      busyLabel="Removing..."
      busy={remove.isPending}
      onSubmit={remove.mutate}
      onClose={onClose}
    >
      {demo && <Consequences {...demo} />}
      {!demo && !isError && <LoadingRows label="Counting what would go..." />}
      {!demo && isError && <RetryNotice title="Could not count what would go" onRetry={refetch} />}
    </ConfirmSheet>
  )
}

function Consequences({ products, slides, edited }: DemoSurvey): ReactNode {
  return (
    <div className="space-y-3 text-muted">
      <p>
        Its {countOf(products, "product")}, {countOf(slides, "slide")} and example contacts go for
        good. What you added stays, and so do all orders.
      </p>
      {edited.length > 0 && (
        <div>
          <p>You edited these, so they stay too:</p>
          <ul className="mt-1 list-disc ps-5 font-medium text-ink">
            {edited.map((title, place) => (
              <li key={place}>
                <bdi>{title}</bdi>
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  )
}
