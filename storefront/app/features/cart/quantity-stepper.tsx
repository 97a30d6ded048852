import { MAX_LINE_QUANTITY } from "#contract/limits"
import { Minus, Plus } from "lucide-react"
import type { ReactNode } from "react"
import { IconButton } from "~/ui/icon-button"
import { changeLine } from "./cart-actions"
import type { CheckedLine } from "./check-cart"

// A button that is truly disabled at the end of its range would drop the keyboard's focus.
const SPENT = "aria-disabled:opacity-30"

export function QuantityStepper({ line }: { line: CheckedLine }): ReactNode {
  const { quantity } = line
  const full = quantity >= MAX_LINE_QUANTITY || line.obstacle !== null
  return (
    <div
      role="group"
      aria-label={`Quantity of ${line.title}`}
      className="flex items-center rounded-full border border-line"
    >
      <IconButton
        icon={Minus}
        label="Decrease quantity"
        aria-disabled={quantity === 1}
        className={SPENT}
        onClick={() => changeLine(line, { quantity: quantity - 1 })}
      />
      <output className="w-7 text-center text-sm font-semibold tabular-nums">{quantity}</output>
      <IconButton
        icon={Plus}
        label="Increase quantity"
        aria-disabled={full}
        className={SPENT}
        onClick={full ? undefined : () => changeLine(line, { quantity: quantity + 1 })}
      />
    </div>
  )
}
