import { History, TriangleAlert } from "lucide-react"
import type { ReactNode } from "react"
import { takeFocus } from "~/lib/take-focus"
import { Button } from "~/ui/button"
import { Notice } from "~/ui/notice"
import type { Workbench } from "./use-work"

export function WorkNotices({ bench: { work, typed, discard } }: { bench: Workbench }): ReactNode {
  if (work?.changes) {
    return (
      <Notice
        ref={takeFocus}
        tabIndex={-1}
        role="alert"
        tone="warning"
        icon={TriangleAlert}
        title="Not saved: this product changed while you were editing"
        className="outline-none"
      >
        <ul className="list-disc space-y-1 ps-4">
          {work.changes.map((change, index) => (
            <li key={index}>{change}</li>
          ))}
        </ul>
        <p>The form now has those changes, with yours laid over them. Check it and save again.</p>
        <Button variant="outline" onClick={discard}>
          Discard Mine
        </Button>
      </Notice>
    )
  }
  if (typed !== "earlier") return null
  return (
    <p className="flex items-center gap-2 rounded-md bg-accent-soft ps-3 pe-1 text-sm">
      <History className="size-4 shrink-0 text-accent-strong" />
      <span className="grow">Your unsaved draft is back.</span>
      <Button variant="ghost" size="compact" onClick={discard}>
        Discard
      </Button>
    </p>
  )
}
