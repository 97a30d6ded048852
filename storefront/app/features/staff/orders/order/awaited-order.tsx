import { SearchX } from "lucide-react"
import type { ReactNode } from "react"
import { statusOf } from "~/lib/api"
import { ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { PageHeading } from "~/ui/page-heading"
import { LoadStatus } from "../../load-status"
import { DESK_PATH } from "../addresses"
import { useDeskOrder } from "../desk-queries"
import { OrderView } from "./order-view"

export function AwaitedOrder({ id }: { id: string }): ReactNode {
  const query = useDeskOrder(id)
  if (statusOf(query.error) === 404) {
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
  const loading = <LoadStatus of="the order" query={query} />
  if (query.data) return <OrderView order={query.data.order} notice={loading} />
  return (
    <>
      <PageHeading title="Order" back={{ to: DESK_PATH, label: "Orders" }} />
      {loading}
    </>
  )
}
