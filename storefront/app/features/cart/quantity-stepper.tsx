import { MAX_LINE_QUANTITY } from "#contract/limits"
import type { ReactNode } from "react"
import { Stepper } from "~/ui/stepper"
import { changeLine } from "./cart-actions"
import type { CheckedLine } from "./check-cart"

export function QuantityStepper({ line }: { line: CheckedLine }): ReactNode {
  return (
    <Stepper
      title={line.title}
      quantity={line.quantity}
      most={line.obstacle === null ? MAX_LINE_QUANTITY : line.quantity}
      onChange={(quantity) => changeLine(line, { quantity })}
    />
  )
}
