import { SearchX } from "lucide-react"
import type { ReactNode } from "react"
import { statusOf } from "~/lib/api"
import { ButtonLink } from "~/ui/button"
import { Container } from "~/ui/container"
import { EmptyState } from "~/ui/empty-state"
import { LoadingRows } from "~/ui/loading-rows"
import { PageHeading } from "~/ui/page-heading"
import { RetryNotice } from "~/ui/retry-notice"
import { StaffGate } from "../../staff-gate"
import { DESK_PATH } from "../addresses"
import { useDeskOrder } from "../desk-queries"
import { OrderView } from "./order-view"

export function DeskOrderPage({ id }: { id: string }): ReactNode {
  return (
    <Container width="medium" className="pt-1">
      <StaffGate task="see this order">{() => <LoadedOrder key={id} id={id} />}</StaffGate>
    </Container>
  )
}

function LoadedOrder({ id }: { id: string }): ReactNode {
  const { data: order, error, refetch } = useDeskOrder(id)
  if (statusOf(error) === 404) {
    return (
      <EmptyState
        icon={SearchX}
        heading="h1"
        title="There is no such order"
        description="It may have been deleted in the dashboard."
      >
        <ButtonLink to={DESK_PATH}>Back to Orders</ButtonLink>
      </EmptyState>
    )
  }
  const failure = error && <RetryNotice title="Could not load the latest" onRetry={refetch} />
  if (order) return <OrderView order={order} failure={failure} />
  return (
    <>
      <PageHeading title="Order" back={{ to: DESK_PATH, label: "Orders" }} />
      {failure ?? <LoadingRows label="Loading the order..." />}
    </>
  )
}
