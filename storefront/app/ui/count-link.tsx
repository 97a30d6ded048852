import type { LucideIcon } from "lucide-react"
import type { ReactNode } from "react"
import { Link, type LinkProps } from "react-router"

const LARGEST_BADGE = 99

interface CountLinkProps extends LinkProps {
  "aria-label": string
  icon: LucideIcon
  count: number
}

/** An icon in the top bar, with a badge while there is something to count. */
export function CountLink({ icon: Icon, count, ...link }: CountLinkProps): ReactNode {
  return (
    <Link
      className="relative grid size-11 shrink-0 place-items-center rounded-full transition-colors hover:bg-surface"
      {...link}
    >
      <Icon className="size-5" />
      {count > 0 && (
        <span className="absolute start-6 top-1 min-w-4 rounded-full bg-accent px-1 text-center text-2xs font-semibold text-white tabular-nums ring-2 ring-white">
          {count > LARGEST_BADGE ? `${LARGEST_BADGE}+` : count}
        </span>
      )}
    </Link>
  )
}
