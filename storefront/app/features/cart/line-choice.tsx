import { describeChoice } from "#contract/product"
import { useState, type ReactNode } from "react"
import { useLazyModule } from "~/lib/use-lazy-module"
import type { CheckedLine } from "./check-cart"

const loadSheet = (): Promise<typeof import("./choice-sheet")> => import("./choice-sheet")

/** Names the line's configuration and colour, and offers the others. */
export function LineChoice({ line }: { line: CheckedLine }): ReactNode {
  const [open, setOpen] = useState(false)
  const sheet = useLazyModule(loadSheet, open)
  const choice = describeChoice(line)
  if (!choice) return null
  return (
    <p className="text-muted mt-0.5 text-sm">
      <bdi className="me-2">{choice}</bdi>
      {line.handle && (
        <button
          type="button"
          aria-label={`Change ${choice}`}
          aria-haspopup="dialog"
          className="text-accent -mx-2 -my-3 px-2 py-3 font-medium hover:underline"
          onClick={() => setOpen(true)}
        >
          Change
        </button>
      )}
      {open && sheet && line.handle && (
        <sheet.ChoiceSheet line={line} handle={line.handle} onClose={() => setOpen(false)} />
      )}
    </p>
  )
}
