import type { DemoSurvey } from "#contract/demo"
import type { ReactNode } from "react"
import { countOf } from "~/lib/count-of"
import { LoadStatus } from "../../load-status"
import { RemovalSheet } from "../../removal-sheet"
import { DEMO_PATH, useDemo } from "./use-demo"

export function RemoveDemoSheet({ onClose }: { onClose: () => void }): ReactNode {
  const query = useDemo()
  return (
    <RemovalSheet
      title="Remove the demo?"
      action="Remove the Demo"
      busyLabel="Removing..."
      remove={(api) => api(DEMO_PATH, { method: "DELETE" })}
      failure="Could not remove the demo"
      done={{ title: "Demo removed" }}
      onClose={onClose}
    >
      <LoadStatus of="what would go" query={query} />
      {query.data && <Consequences {...query.data.demo} />}
    </RemovalSheet>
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
