import { clsx } from "clsx"
import type { ReactNode } from "react"

interface ActionBarProps {
  label: string
  value: string
  className?: string
  /** The action. */
  children: ReactNode
}

/** Keeps a page's main action under the thumb. It belongs last in the page's `Container`. */
export function ActionBar({ label, value, className, children }: ActionBarProps): ReactNode {
  return (
    <div
      className={clsx(
        "sticky bottom-[var(--tabs,0px)] z-10 -mx-4 mt-6 flex items-center justify-between gap-3 border-t border-line bg-white px-4 py-3 md:-mx-8 md:px-8",
        className,
      )}
    >
      <p className="min-w-28">
        <span className="block text-xs text-muted">{label}</span>
        <span className="block font-semibold tabular-nums">{value}</span>
      </p>
      {children}
    </div>
  )
}
