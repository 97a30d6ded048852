import { ChevronDown } from "lucide-react"
import { useId, useState, type ReactNode } from "react"
import type { Edit, ProductDraft } from "../draft/draft"

export interface DraftProps {
  draft: ProductDraft
  edit: (change: Edit) => void
  /** Whether a save has been tried. Until then, what is unfinished is no error. */
  checked: boolean
}

interface SectionProps {
  title: string
  /** Says in a line what is inside. */
  summary?: string
  children: ReactNode
}

export function Section({ title, summary, children }: SectionProps): ReactNode {
  const id = useId()
  return (
    <section aria-labelledby={id} className="grid grid-cols-1 gap-3 border-t border-line pt-4">
      <div className="flex items-baseline justify-between gap-3">
        <h3 id={id} className="font-semibold">
          {title}
        </h3>
        <p className="text-sm text-muted">{summary}</p>
      </div>
      {children}
    </section>
  )
}

interface FoldProps extends SectionProps {
  /** Opens it, as to show an error inside. */
  needed?: boolean
}

/** Its fields exist only while it is open: a product can have hundreds. */
export function Fold({ title, summary, needed, children }: FoldProps): ReactNode {
  const [open, setOpen] = useState(false)
  if (needed && !open) setOpen(true)
  return (
    <div role="group" aria-label={title} className="rounded-md border border-line">
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="flex min-h-12 w-full items-center gap-3 rounded-md px-3 py-2 text-start"
      >
        <span className="min-w-0 grow">
          <bdi className="block text-sm font-semibold">{title}</bdi>
          <span className="block truncate text-sm text-muted">{summary}</span>
        </span>
        <ChevronDown
          style={{ transform: open ? "scaleY(-1)" : undefined }}
          className="size-4 shrink-0 text-muted"
        />
      </button>
      {open && <div className="grid grid-cols-1 gap-3 px-3 pt-1 pb-3">{children}</div>}
    </div>
  )
}
