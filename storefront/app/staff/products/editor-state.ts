import type { UseQueryResult } from "@tanstack/react-query"
import { useMemo, useState } from "react"
import { v4 as uuid } from "uuid"
import type { SavedProduct } from "#contract/product-form"
import { useStoredValue } from "~/lib/stored-value"
import { draftStore } from "~/staff/drafts"
import { toDraft } from "./draft/convert"
import type { ProductDraft } from "./draft/draft"
import { duplicateDraft, newDraft } from "./draft/new-draft"
import { useSavedProduct } from "./queries"
import type { Task } from "./use-task"

export type Layout = "short" | "used" | "prices" | "full"

/** A draft, with what it takes to save it. */
export interface EditorState {
  draft: ProductDraft
  layout: Layout
  /** The product that the draft was made from. A new product has none. */
  base?: SavedProduct
  /** Makes one product of a new one, however often it is sent. */
  key: string
  /** What others changed before the last save, which was refused for it. */
  changes?: string[]
}

const draftName = (slot: string): string => `product.${slot}`

export function discardProductDraft(slot: string): void {
  draftStore(draftName(slot), "browser").set(undefined)
}

export interface ProductEditor {
  /** Where the draft is stored. */
  slot: string
  /** `undefined` until `query` has brought the product. */
  state: EditorState | undefined
  query: UseQueryResult<SavedProduct>
  /** Whether anything is typed, and whether that was before this dialog opened. */
  typed: false | "now" | "earlier"
  update: (change: (state: EditorState) => Partial<EditorState>) => void
  expand: () => void
  discard: () => void
}

/** The stored draft of the task, or else a fresh one, which is stored at its first change. */
export function useProductEditor({ kind, subject }: Task): ProductEditor {
  const slot = kind === "add" ? "new" : kind === "copy" ? `copy of ${subject}` : subject
  const query = useSavedProduct(kind === "add" ? undefined : subject)
  const store = draftStore(draftName(slot), "browser")
  const stored = useStoredValue(store) as EditorState | undefined
  const fresh = useMemo(
    () => initialState({ kind, subject }, query.data),
    [kind, subject, query.data],
  )
  const [restored, setRestored] = useState(Boolean(stored))
  const [expanded, setExpanded] = useState(kind === "edit")
  const opened = expanded && { layout: "full" as const }
  const state = stored ?? fresh

  return {
    slot,
    state: state && { ...state, ...opened },
    query,
    typed: stored ? (restored ? "earlier" : "now") : false,
    update(change) {
      // Read again, since an upload ends long after the render that began it.
      const latest = (store.get() as EditorState | undefined) ?? fresh
      if (latest) store.set({ ...latest, ...opened, ...change(latest) })
    },
    expand: () => setExpanded(true),
    discard() {
      store.set(undefined)
      setRestored(false)
      if (kind !== "add") void query.refetch()
    },
  }
}

function initialState({ kind, subject }: Task, product?: SavedProduct): EditorState | undefined {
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

export type Arrangement = "simple" | "phone" | "used" | "prices" | "full"

/** Which of the form's sections are on show. */
export function arrangementOf({ layout, draft }: EditorState): Arrangement {
  if (layout !== "short" && layout !== "used") return layout
  if (draft.category === "phone") return layout === "used" ? "used" : "phone"
  // What was typed for a phone must stay in sight when it turns out to be something else.
  return layout === "used" || draft.options.length + draft.colors.length > 0 ? "full" : "simple"
}

interface Wording {
  title: string
  action: string
  busyLabel: string
  /** Words a failed save, with the shop's reason if it gave one. */
  failure: (reason?: string) => string
}

const ADDING_PHONE = {
  action: "Add Phone",
  busyLabel: "Adding...",
  failure: (reason = "Failed to add product. Please try again."): string => reason,
}

export function wordingOf(state: EditorState): Wording {
  const arrangement = arrangementOf(state)
  if (state.base) {
    return {
      title: arrangement === "prices" ? state.base.title : "Edit Product",
      action: "Save Changes",
      busyLabel: "Updating...",
      failure: (reason = "Failed to update product. Please try again.") => reason,
    }
  }
  if (arrangement === "phone") return { title: "Add Phone", ...ADDING_PHONE }
  if (arrangement === "used") return { title: "Add Used Phone", ...ADDING_PHONE }
  if (arrangement === "simple") {
    return {
      title: "Add Product",
      action: "Add Product",
      busyLabel: "Adding...",
      failure: (reason = "The shop did not answer.") => `Error adding product: ${reason}`,
    }
  }
  return {
    title: "Add New Product",
    action: "Add Product",
    busyLabel: "Saving...",
    failure: (reason = "Failed to create product. Please try again.") => reason,
  }
}
