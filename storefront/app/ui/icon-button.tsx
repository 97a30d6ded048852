import { clsx } from "clsx"
import type { LucideIcon } from "lucide-react"
import type { ComponentProps, ReactNode } from "react"

interface IconButtonProps extends ComponentProps<"button"> {
  icon: LucideIcon
  label: string
}

export function IconButton({ icon: Icon, label, className, ...props }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      className={clsx(
        "grid size-11 shrink-0 place-items-center rounded-full transition-colors enabled:hover:bg-surface disabled:opacity-40",
        className,
      )}
      {...props}
    >
      <Icon className="size-5" />
    </button>
  )
}
