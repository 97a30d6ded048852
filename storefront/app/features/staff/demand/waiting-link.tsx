import { BellRing } from "lucide-react"
import type { ReactNode } from "react"
import { CountLink } from "~/ui/count-link"
import { DEMAND_PATH, useStockAlerts } from "./use-demand"

/** In the top bar while somebody waits for what is back in stock. */
export function WaitingLink(): ReactNode {
  const count = useStockAlerts(1).data?.back_count ?? 0
  if (count === 0) return null
  return (
    <CountLink
      to={DEMAND_PATH}
      aria-label={`Back in stock, ${count} to tell`}
      icon={BellRing}
      count={count}
    />
  )
}
