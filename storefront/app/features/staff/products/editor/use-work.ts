import type { SavedProduct } from "#contract/product-form"
import type { UseQueryResult } from "@tanstack/react-query"
import { useMemo, useState } from "react"
import { v4 as uuid } from "uuid"
import { useStoredValue } from "~/lib/stored-value"
import { duplicateDraft, newDraft } from "../draft/beginnings"
import { toDraft } from "../draft/to-draft"
import { useSavedProduct } from "../product-api"
import type { Task } from "../use-task"
import { forgetWork, keepWork, storedWork, type Work } from "./stored-work"

export interface Workbench {
  /** Where the work is stored. */
  slot: string
  /** `undefined` until `query` has brought the product. */
  work: Work | undefined
  query: UseQueryResult<SavedProduct>
  /** Whether anything is typed, and whether that was before this dialog opened. */
  typed: false | "now" | "earlier"
  update: (change: (work: Work) => Partial<Work>) => void
  expand: () => void
  discard: () => void
}

/** The stored draft of the task, or else a fresh one, which is stored at its first change. */
export function useWork({ kind, subject }: Task): Workbench {
  const slot = kind === "add" ? "new" : kind === "copy" ? `copy of ${subject}` : subject
  const query = useSavedProduct(kind === "add" ? undefined : subject)
  const stored = useStoredValue(storedWork)?.[slot]
  const fresh = useMemo(() => begin({ kind, subject }, query.data), [kind, subject, query.data])
  const [restored, setRestored] = useState(Boolean(stored))
  const [expanded, setExpanded] = useState(kind === "edit")
  const opened = expanded && { layout: "full" as const }
  const work = stored ?? fresh

  return {
    slot,
    work: work && { ...work, ...opened },
    query,
    typed: stored ? (restored ? "earlier" : "now") : false,
    update(change) {
      // Read again, since an upload ends long after the render that began it.
      const latest = storedWork.get()[slot] ?? fresh
      if (latest) keepWork(slot, { ...latest, ...opened, ...change(latest) })
    },
    expand: () => setExpanded(true),
    discard() {
      forgetWork(slot)
      setRestored(false)
      if (kind !== "add") void query.refetch()
    },
  }
}

function begin({ kind, subject }: Task, product?: SavedProduct): Work | undefined {
  const key = uuid()
  if (kind === "add") {
    const [category, brand, used] = subject.split(",")
    const draft = newDraft({ category, brand, used: Boolean(used) })
    return { key, draft, layout: used ? "used" : "short" }
  }
  if (!product) return undefined
  if (kind === "copy") return { key, draft: duplicateDraft(product), layout: "full" }
  return { key, draft: toDraft(product), base: product, layout: "prices" }
}
