import { ChevronRight, type LucideIcon } from "lucide-react"
import { useState, type ReactNode } from "react"

interface SettingRowProps {
  icon?: LucideIcon
  title: string
  /** The current value. */
  facts: string[]
  unsaved?: boolean
  startsOpen?: boolean
  /** Draws its dialog. */
  children: (close: () => void) => ReactNode
}

export function SettingRow(props: SettingRowProps): ReactNode {
  const { icon: Icon, title, facts, unsaved, startsOpen = false, children } = props
  const [open, setOpen] = useState(startsOpen)
  return (
    <li>
      <button
        type="button"
        aria-haspopup="dialog"
        className="flex min-h-16 w-full items-center gap-3.5 px-4 py-2.5 text-start -outline-offset-2 hover:bg-surface"
        onClick={() => setOpen(true)}
      >
        {Icon && <Icon strokeWidth={1.5} className="size-5.5 shrink-0 text-muted" />}
        <span className="min-w-0 grow">
          <span className="block truncate font-medium">
            <bdi>{title}</bdi>
          </span>{" "}
          <span className="block truncate text-sm text-muted">
            {unsaved && <span className="font-medium text-warning">Changes not saved · </span>}
            {facts.map((fact, place) => (
              <span key={place}>
                {place > 0 && " · "}
                <bdi>{fact}</bdi>
              </span>
            ))}
            {facts.length === 0 && "Not set"}
          </span>
        </span>
        <ChevronRight className="size-4 shrink-0 text-line-strong rtl:mirror" />
      </button>
      {open && children(() => setOpen(false))}
    </li>
  )
}
