import type { SheetSummary } from "#contract/price-sheet"
import { Hourglass } from "lucide-react"
import type { ReactNode } from "react"
import { Notice } from "~/ui/notice"
import { showAtTop } from "./show-at-top"

export function Progress({ sheet: { task, progress } }: { sheet: SheetSummary }): ReactNode {
  const percent = Math.floor((progress.done / Math.max(progress.total, 1)) * 100)
  const doing = task === "undo" ? "Undoing" : "Applying"
  return (
    <Notice
      ref={showAtTop}
      tabIndex={-1}
      tone="info"
      icon={Hourglass}
      title={percent < 100 ? `${doing}... ${percent}%` : "Finishing..."}
      className="tabular-nums outline-none"
    >
      <div
        role="progressbar"
        aria-label={doing}
        aria-valuenow={percent}
        className="mt-2 h-2 overflow-hidden rounded-full bg-white"
      >
        <div style={{ width: `${percent}%` }} className="h-full bg-accent transition-[width]" />
      </div>
      <p>It goes on if you leave this page.</p>
    </Notice>
  )
}
