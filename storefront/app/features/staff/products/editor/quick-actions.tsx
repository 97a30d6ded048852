import { Copy, Eye, EyeOff, PackageCheck, PackageX, Pencil } from "lucide-react"
import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import { useTask } from "../use-task"
import type { Work } from "./stored-work"
import type { Saver } from "./use-save"

interface QuickActionsProps {
  work: Work
  onSave: Saver["save"]
  onExpand: () => void
}

export function QuickActions({ work, onSave, onExpand }: QuickActionsProps): ReactNode {
  const { open } = useTask()
  const { sold_out, hidden } = work.draft
  const actions = [
    {
      label: sold_out ? "Put Back on Sale" : "Mark as Sold Out",
      icon: sold_out ? PackageCheck : PackageX,
      run: () => onSave({ sold_out: !sold_out }),
    },
    {
      label: hidden ? "Show in Shop" : "Hide",
      icon: hidden ? Eye : EyeOff,
      run: () => onSave({ hidden: !hidden }),
    },
    { label: "Duplicate", icon: Copy, run: () => open("copy", work.base?.id) },
    { label: "Edit All", icon: Pencil, run: onExpand },
  ]
  return (
    <div className="grid grid-cols-[auto_auto] gap-2">
      {actions.map(({ label, icon: Icon, run }) => (
        <Button key={label} variant="secondary" size="compact" onClick={run}>
          <Icon className="size-4 shrink-0" />
          {label}
        </Button>
      ))}
    </div>
  )
}
