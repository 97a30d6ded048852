import { FileQuestion } from "lucide-react"
import type { ReactNode } from "react"
import { statusOf } from "~/lib/api"
import { ButtonLink } from "~/ui/button"
import { Container } from "~/ui/container"
import { EmptyState } from "~/ui/empty-state"
import { LoadingRows } from "~/ui/loading-rows"
import { BackLink } from "~/ui/page-heading"
import { RetryNotice } from "~/ui/retry-notice"
import { StaffGate } from "../../staff-gate"
import { PRICES_PATH } from "../addresses"
import { useSheet } from "../use-sheet"
import { SheetView } from "./sheet-view"

export function SheetPage({ id }: { id: string }): ReactNode {
  return (
    <Container width="narrow" className="pt-2 md:pt-5">
      <BackLink to={PRICES_PATH} label="Prices" />
      <StaffGate task="change prices">{() => <AwaitedSheet key={id} id={id} />}</StaffGate>
    </Container>
  )
}

function AwaitedSheet({ id }: { id: string }): ReactNode {
  const { data, error, refetch } = useSheet(id)
  if (statusOf(error) === 404) {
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
      {error && <RetryNotice title="Could not load the latest of this sheet" onRetry={refetch} />}
      {!data && !error && <LoadingRows label="Loading the sheet..." />}
      {data && <SheetView sheet={data} />}
    </div>
  )
}
