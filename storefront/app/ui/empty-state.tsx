import type { LucideIcon } from "lucide-react"
import type { ReactNode } from "react"

interface EmptyStateProps {
  icon: LucideIcon
  title: string
  /** `h1` where it is all that the page shows. */
  heading?: "h1" | "h2"
  description: ReactNode
  /** The way forward. */
  children: ReactNode
}

export function EmptyState(props: EmptyStateProps): ReactNode {
  const { icon: Icon, title, heading: Heading = "h2", description, children } = props
  return (
    <div className="mx-auto flex max-w-md flex-col items-center py-16 text-center">
      <span className="grid size-16 place-items-center rounded-full bg-surface text-muted">
        <Icon strokeWidth={1.5} className="size-7" />
      </span>
      <Heading dir="auto" className="mt-5 max-w-full text-xl font-semibold tracking-tight">
        {title}
      </Heading>
      <p className="mt-2 max-w-full text-muted">{description}</p>
      <div className="mt-6 flex flex-wrap justify-center gap-3">{children}</div>
    </div>
  )
}
