import type { Term, TermKind } from "#contract/taxonomy"
import { useQueryClient } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { useSessionMutation } from "~/features/account/session/use-session-mutation"
import { ConfirmSheet } from "~/ui/confirm-sheet"
import { showToast } from "~/ui/toast"
import { refreshShop } from "../../refresh-shop"
import { pathOf } from "./use-terms"

interface RemoveTermSheetProps {
  kind: TermKind
  term: Term
  onClose: () => void
}

export function RemoveTermSheet({ kind, term, onClose }: RemoveTermSheetProps): ReactNode {
  const client = useQueryClient()
  const remove = useSessionMutation({
    send: async (api) => api(await pathOf(api, kind, term), { method: "DELETE" }),
    failure: `Could not remove the ${kind}`,
    async onSuccess() {
      await refreshShop(client)
      onClose()
      showToast({ title: "Removed", description: term.name })
    },
  })
  return (
    <ConfirmSheet
      title={`Remove ${term.name}?`}
      action="Remove"
      busyLabel="Removing..."
      busy={remove.isPending}
      onSubmit={remove.mutate}
      onClose={onClose}
    >
      <p className="text-muted">
        Its products stay on sale without a {kind}, on the home page and in search. Links to its own
        page stop working.
      </p>
    </ConfirmSheet>
  )
}
