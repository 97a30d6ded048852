import { clsx } from "clsx"
import type { LucideIcon } from "lucide-react"
import type { ComponentProps, ReactNode } from "react"

const TONES = {
  info: "bg-accent-soft text-accent-strong",
  success: "bg-success-soft text-success",
  warning: "bg-warning-soft text-warning",
}

interface NoticeProps extends ComponentProps<"div"> {
  tone: keyof typeof TONES
  icon: LucideIcon
  title: string
}

export function Notice(props: NoticeProps): ReactNode {
  const { tone, icon: Icon, title, className, children, ...rest } = props
  return (
    <div className={clsx("flex gap-3 rounded-md p-4 text-sm", TONES[tone], className)} {...rest}>
      <Icon className="size-5 shrink-0" />
      <div className="min-w-0 grow">
        <p className="font-semibold">{title}</p>
        <div className="mt-1 space-y-2 text-ink">{children}</div>
      </div>
    </div>
  )
}
