import { FileQuestion } from "lucide-react"
import type { ReactNode } from "react"
import { statusOf } from "~/lib/api"
import { ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { LoadStatus } from "../../load-status"
import { PRICES_PATH } from "../addresses"
import { useSheet } from "../use-sheet"
import { SheetView } from "./sheet-view"

export function AwaitedSheet({ id }: { id: string }): ReactNode {
  const query = useSheet(id)
  if (statusOf(query.error) === 404) {
    return (
      <EmptyState
        icon={FileQuestion}
        heading="h1"
        title="This sheet is not here"
        description="A preview that is never applied is not kept for long."
      >
        <ButtonLink to={PRICES_PATH}>Start Again</ButtonLink>
      </EmptyState>
    )
  }
  return (
    <div className="space-y-4">
      <LoadStatus of="the sheet" query={query} />
      {query.data && <SheetView sheet={query.data} />}
    </div>
  )
}
