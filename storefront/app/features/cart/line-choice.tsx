import { describeChoice } from "#contract/product"
import { ChevronDown } from "lucide-react"
import { useState, type ReactNode } from "react"
import { useLazyModule } from "~/lib/use-lazy-module"
import type { CheckedLine } from "./check-cart"

const loadSheet = (): Promise<typeof import("./choice-sheet")> => import("./choice-sheet")

/** Names the line's configuration and colour, and offers the others. */
export function LineChoice({ line }: { line: CheckedLine }): ReactNode {
  const [open, setOpen] = useState(false)
  const sheet = useLazyModule(loadSheet, open)
  const choice = describeChoice(line)
  if (!choice || !line.handle) return null
  return (
    <div className="-my-2 pe-9">
      <button
        type="button"
        aria-label={`Change ${choice}`}
        aria-haspopup="dialog"
        className="flex max-w-full items-center gap-1 py-3 text-start text-sm font-medium text-accent hover:underline"
        onClick={() => setOpen(true)}
      >
        <bdi className="min-w-0">{choice}</bdi>
        <ChevronDown className="size-4 shrink-0" />
      </button>
      {open && sheet && (
        <sheet.ChoiceSheet line={line} handle={line.handle} onClose={() => setOpen(false)} />
      )}
    </div>
  )
}
