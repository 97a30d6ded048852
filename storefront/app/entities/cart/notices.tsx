import { clsx } from "clsx"
import { LoaderCircle, ShieldCheck, ShoppingBag, WifiOff } from "lucide-react"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import { Rupees } from "~/entities/order/totals"
import { rich } from "~/lib/rich-text"
import { Button, ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { Notice } from "~/ui/notice"
import type { CheckedLine, LiveCart } from "./checked-cart"
import { changeLine } from "./edits"

export function EmptyCart(): ReactNode {
  return (
    <EmptyState
      icon={ShoppingBag}
      title={t("Your cart is empty")}
      description={t("What you add stays here, even if you close the page.")}
    >
      <ButtonLink to="/">{t("Continue Shopping")}</ButtonLink>
    </EmptyState>
  )
}

/** What the server renders, since only the browser knows the cart. */
export function LoadingCart(): ReactNode {
  return (
    <div role="status" className="max-w-2xl space-y-8 pt-4">
      <span className="sr-only">{t("Loading your cart...")}</span>
      <noscript>
        {t("The cart needs JavaScript. You can also order by writing to the shop.")}
      </noscript>
      {[1, 2].map((row) => (
        <div key={row} className="flex animate-pulse gap-3">
          <div className="size-22 rounded-md bg-surface md:size-32" />
          <div className="grow space-y-3">
            <div className="h-5 w-3/4 rounded-sm bg-surface" />
            <div className="h-4 w-1/2 rounded-sm bg-surface" />
          </div>
        </div>
      ))}
    </div>
  )
}

/** Stands under the totals, and says how far they can be trusted. */
export function CheckStatus({ cart }: { cart: LiveCart }): ReactNode {
  const leftOut = cart.lines.length - cart.buyable.length
  return (
    <p role="status" className="mt-3 flex gap-1.5 text-xs text-muted">
      {cart.check === "running" && (
        <>
          <LoaderCircle className="size-4 shrink-0 animate-spin" />
          {t("Checking prices and stock...")}
        </>
      )}
      {cart.check === "done" && (
        <>
          <ShieldCheck className="size-4 shrink-0 text-success" />
          {leftOut > 0
            ? t("What can’t be ordered is left out of the total.")
            : t("Prices and stock are up to date.")}
        </>
      )}
      {cart.check === "unreachable" && t("These are the prices that you last saw.")}
    </p>
  )
}

export function UnreachableNotice({ onRetry }: { onRetry: () => void }): ReactNode {
  return (
    <Notice
      role="status"
      tone="warning"
      icon={WifiOff}
      title={t("We can’t reach the shop just now")}
      className="mb-4"
    >
      <p>
        {t("You can still send your order. The shop will confirm prices and stock in the chat.")}
      </p>
      <Button variant="outline" onClick={onRetry}>
        {t("Try Again")}
      </Button>
    </Notice>
  )
}

interface LineProblemProps {
  line: CheckedLine
  onRemove: () => void
}

interface Problem {
  text: ReactNode
  remedy: string
  mend: () => void
}

/** What has changed since the line was added, with the one tap that mends it. */
export function LineProblem({ line, onRemove }: LineProblemProps): ReactNode {
  const problem = findProblem(line, onRemove)
  return (
    <div aria-live="polite">
      {problem && (
        <div
          className={clsx(
            "mt-3 flex items-center justify-between gap-3 rounded-md py-2 ps-3.5 pe-2 text-sm font-medium",
            line.issue ? "bg-danger-soft text-danger" : "bg-warning-soft text-warning",
          )}
        >
          <p>{problem.text}</p>
          <Button variant="outline" className="shrink-0" onClick={problem.mend}>
            {problem.remedy}
          </Button>
        </div>
      )}
    </div>
  )
}

function findProblem(line: CheckedLine, remove: () => void): Problem | null {
  const { issue, seen_price, unit_price } = line
  if (issue?.kind === "short") {
    const { left } = issue
    const mend = (): void => changeLine(line, { quantity: left })
    return { text: t("Only {left} left", { left }), remedy: t("Change to {left}", { left }), mend }
  }
  if (issue) {
    const text = issue.kind === "gone" ? t("No longer sold") : t("Sold out")
    return { text, remedy: t("Remove"), mend: remove }
  }
  if (seen_price === null) return null
  const prices = { was: <Rupees amount={seen_price} />, now: <Rupees amount={unit_price} /> }
  return {
    text:
      unit_price > seen_price
        ? rich("The price went up from {was} to {now}", prices)
        : rich("The price went down from {was} to {now}", prices),
    remedy: t("OK"),
    mend: () => changeLine(line, { unit_price }),
  }
}
