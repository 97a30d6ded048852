import { clsx } from "clsx"
import type { ComponentProps, ReactNode } from "react"

/** One line that a phone scrolls sideways, so that chips never push the prices down. */
export const CHIP_ROW =
  "scrollbar-hidden -mx-4 flex gap-2 overflow-x-auto px-4 py-1 whitespace-nowrap *:shrink-0 md:flex-wrap"

export function chipClass(selected: boolean): string {
  return clsx(
    "inline-flex min-h-11 items-center gap-1.5 rounded-full border px-4 text-sm font-medium transition-colors",
    selected
      ? "border-accent bg-accent-soft text-accent-strong"
      : "border-line bg-white hover:border-line-strong",
  )
}

interface ChoiceProps extends ComponentProps<"input"> {
  type: "radio" | "checkbox"
  /** The look of the face, which `children` fill. */
  className: string
}

/** A native radio or checkbox, laid unseen over a face that shows its state. */
export function Choice({ className, children, ...input }: ChoiceProps): ReactNode {
  return (
    <label className="relative grid max-w-full">
      <input className="peer absolute inset-0 z-1 size-full cursor-pointer opacity-0" {...input} />
      <span
        className={clsx(
          "min-w-0 outline-offset-2 outline-accent peer-focus-visible:outline-2",
          className,
        )}
      >
        {children}
      </span>
    </label>
  )
}
