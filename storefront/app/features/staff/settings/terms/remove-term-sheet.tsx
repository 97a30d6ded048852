import type { Term, TermKind } from "#contract/taxonomy"
import type { ReactNode } from "react"
import { RemovalSheet } from "../../removal-sheet"
import { pathOf } from "./use-terms"

interface RemoveTermSheetProps {
  kind: TermKind
  term: Term
  onClose: () => void
}

export function RemoveTermSheet({ kind, term, onClose }: RemoveTermSheetProps): ReactNode {
  return (
    <RemovalSheet
      title={`Remove ${term.name}?`}
      action="Remove"
      busyLabel="Removing..."
      remove={async (api) => api(await pathOf(api, kind, term), { method: "DELETE" })}
      failure={`Could not remove the ${kind}`}
      done={{ title: "Removed", description: term.name }}
      onClose={onClose}
    >
      <p className="text-muted">
        Its products stay on sale without a {kind}, on the home page and in search. Links to its own
        page stop working.
      </p>
    </RemovalSheet>
  )
}
