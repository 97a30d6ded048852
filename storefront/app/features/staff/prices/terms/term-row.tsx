import { ChevronRight } from "lucide-react"
import type { ReactNode } from "react"

interface TermRowProps {
  name: string
  value: string
  onOpen: () => void
  /** Its dialog, while that is open. */
  children?: ReactNode
}

/** One line high, which leaves a phone's first screen to the prices. */
export function TermRow({ name, value, onOpen, children }: TermRowProps): ReactNode {
  return (
    <li>
      <button
        type="button"
        aria-haspopup="dialog"
        className="flex min-h-11 w-full items-center gap-2 ps-4 pe-3 text-sm -outline-offset-2 hover:bg-surface"
        onClick={onOpen}
      >
        <bdi className="me-auto max-w-1/2 shrink-0 truncate text-muted">{name}</bdi>{" "}
        <bdi className="truncate font-medium">{value}</bdi>
        <ChevronRight className="size-4 shrink-0 text-line-strong rtl:mirror" />
      </button>
      {children}
    </li>
  )
}
