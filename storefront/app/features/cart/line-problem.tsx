import { clsx } from "clsx"
import type { ReactNode } from "react"
import { Rupees } from "~/features/orders/rupees"
import { Button } from "~/ui/button"
import { changeLine } from "./cart-actions"
import type { CheckedLine } from "./check-cart"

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
            line.obstacle ? "bg-danger-soft text-danger" : "bg-warning-soft text-warning",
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
  const { obstacle, seen_price, unit_price } = line
  if (obstacle?.kind === "short") {
    const { left } = obstacle
    const mend = (): void => changeLine(line, { quantity: left })
    return { text: `Only ${left} left`, remedy: `Change to ${left}`, mend }
  }
  if (obstacle) {
    const text = obstacle.kind === "gone" ? "No longer sold" : "Sold out"
    return { text, remedy: "Remove", mend: remove }
  }
  if (seen_price === null) return null
  const way = unit_price > seen_price ? "up" : "down"
  return {
    text: (
      <>
        The price went {way} from <Rupees amount={seen_price} /> to <Rupees amount={unit_price} />
      </>
    ),
    remedy: "OK",
    mend: () => changeLine(line, { unit_price }),
  }
}
