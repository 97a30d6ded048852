import { clsx } from "clsx"
import type { ComponentProps, ReactNode } from "react"

const WIDTHS = { full: "max-w-page", medium: "max-w-6xl", narrow: "max-w-2xl" }

interface ContainerProps extends ComponentProps<"div"> {
  width?: keyof typeof WIDTHS
}

/** Centres its content and keeps it off the screen's edges. */
export function Container({ width = "full", className, ...props }: ContainerProps): ReactNode {
  return (
    <div className={clsx("mx-auto w-full px-4 md:px-8", WIDTHS[width], className)} {...props} />
  )
}
