import { LoaderCircle, ShieldCheck } from "lucide-react"
import type { ReactNode } from "react"
import type { LiveCart } from "./use-checked-cart"

/** Stands under the totals, and says how far they can be trusted. */
export function CheckStatus({ cart }: { cart: LiveCart }): ReactNode {
  const leftOut = cart.lines.length - cart.buyable.length
  return (
    <p role="status" className="mt-3 flex gap-1.5 text-xs text-muted">
      {cart.check === "running" && (
        <>
          <LoaderCircle className="size-4 shrink-0 animate-spin" />
          Checking prices and stock...
        </>
      )}
      {cart.check === "done" && (
        <>
          <ShieldCheck className="size-4 shrink-0 text-success" />
          {leftOut > 0
            ? "What can’t be ordered is left out of the total."
            : "Prices and stock are up to date."}
        </>
      )}
      {cart.check === "unreachable" && "These are the prices that you last saw."}
    </p>
  )
}
