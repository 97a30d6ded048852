import { clsx } from "clsx"
import { useId, type ComponentProps, type ReactNode } from "react"

export const PANEL_CLASS = "border-line rounded-lg border p-4 md:p-6"

interface PanelProps extends ComponentProps<"section"> {
  title: string
}

export function Panel({ title, className, children, ...props }: PanelProps): ReactNode {
  const titleId = useId()
  return (
    <section aria-labelledby={titleId} className={clsx(PANEL_CLASS, className)} {...props}>
      <h2 id={titleId} className="mb-4 text-lg font-semibold tracking-tight">
        {title}
      </h2>
      {children}
    </section>
  )
}
