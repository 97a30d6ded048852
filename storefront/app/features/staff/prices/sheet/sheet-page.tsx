import { FileQuestion } from "lucide-react"
import type { ReactNode } from "react"
import { statusOf } from "~/lib/api"
import { ButtonLink } from "~/ui/button"
import { Container } from "~/ui/container"
import { EmptyState } from "~/ui/empty-state"
import { BackLink } from "~/ui/page-heading"
import { LoadStatus } from "../../load-status"
import { StaffGate } from "../../staff-gate"
import { PRICES_PATH } from "../addresses"
import { useSheet } from "../use-sheet"
import { SheetView } from "./sheet-view"

export function SheetPage({ id }: { id: string }): ReactNode {
  return (
    <Container width="narrow" className="pt-2 md:pt-5">
      <BackLink to={PRICES_PATH} label="Prices" />
      <StaffGate task="change prices">
        <AwaitedSheet key={id} id={id} />
      </StaffGate>
    </Container>
  )
}

function AwaitedSheet({ id }: { id: string }): ReactNode {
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
