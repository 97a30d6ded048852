import { Minus, Plus } from "lucide-react"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import { IconButton } from "./button"

// A button that is truly disabled at the end of its range would drop the keyboard's focus.
const SPENT = "aria-disabled:opacity-30"

interface StepperProps {
  /** What is counted. */
  title: string
  quantity: number
  most: number
  onChange: (quantity: number) => void
}

export function Stepper({ title, quantity, most, onChange }: StepperProps): ReactNode {
  return (
    <div
      role="group"
      aria-label={t("Quantity of {title}", { title })}
      className="flex w-fit shrink-0 items-center rounded-full border border-line"
    >
      <IconButton
        icon={Minus}
        label={t("Decrease quantity")}
        aria-disabled={quantity <= 1}
        className={SPENT}
        onClick={() => quantity > 1 && onChange(quantity - 1)}
      />
      <output className="w-7 text-center text-sm font-semibold tabular-nums">{quantity}</output>
      <IconButton
        icon={Plus}
        label={t("Increase quantity")}
        aria-disabled={quantity >= most}
        className={SPENT}
        onClick={() => quantity < most && onChange(quantity + 1)}
      />
    </div>
  )
}
