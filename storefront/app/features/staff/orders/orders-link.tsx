import { ClipboardList } from "lucide-react"
import type { ReactNode } from "react"
import { CountLink } from "~/ui/count-link"
import { DESK_PATH } from "./addresses"
import { useDeskSummary } from "./desk-queries"

export function OrdersLink(): ReactNode {
  const count = useDeskSummary()?.counts.new ?? 0
  return (
    <CountLink
      to={DESK_PATH}
      prefetch="intent"
      aria-label={count > 0 ? `Orders, ${count} new` : "Orders"}
      icon={ClipboardList}
      count={count}
    />
  )
}
