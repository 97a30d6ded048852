import type { ReactNode } from "react"
import { useStockAlerts } from "./use-demand"

function useCountToTell(): number {
  return useStockAlerts(1).data?.back_count ?? 0
}

/** On the avatar while somebody waits for what is back in stock. A phone's bar has no room for more. */
export function WaitingDot(): ReactNode {
  if (useCountToTell() === 0) return null
  return <span className="absolute end-1 top-1 size-3 rounded-full bg-accent ring-2 ring-white" />
}

export function WaitingTag(): ReactNode {
  const count = useCountToTell()
  return count > 0 && <span className="ms-auto font-semibold text-accent"> {count} to tell</span>
}
