import { clsx } from "clsx"
import { ChevronRight, type LucideIcon } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { ROW_LIST_CLASS } from "./styles"

interface LinkRowProps {
  to: string
  icon?: LucideIcon
  title: string
  detail?: ReactNode
  /** Stands at the row's end. */
  value?: string
  urgent?: boolean
}

/** A row of a `ROW_LIST_CLASS` list that leads somewhere. */
export function LinkRow({ to, icon: Icon, title, detail, value, urgent }: LinkRowProps): ReactNode {
  return (
    <li>
      <Link
        to={to}
        prefetch="intent"
        className="flex min-h-13 items-center gap-3 py-2 ps-4 pe-3 text-sm -outline-offset-2 hover:bg-surface"
      >
        {Icon && (
          <Icon
            strokeWidth={1.5}
            className={clsx("size-5 shrink-0", urgent ? "text-warning" : "text-accent")}
          />
        )}
        <span className="min-w-0 grow">
          <bdi className="block font-semibold">{title}</bdi>{" "}
          {detail && (
            <span className={clsx("block text-xs", urgent ? "text-warning" : "text-muted")}>
              {detail}
            </span>
          )}
        </span>{" "}
        {value && <span className="shrink-0 tabular-nums">{value}</span>}
        <ChevronRight className="size-4 shrink-0 text-line-strong rtl:mirror" />
      </Link>
    </li>
  )
}

export function RowGroup({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section>
      <h2 className="mb-2 text-sm font-semibold text-muted">{title}</h2>
      <ul aria-label={title} className={ROW_LIST_CLASS}>
        {children}
      </ul>
    </section>
  )
}
