import type { Draft, Edit } from "../draft/draft"

export interface DraftProps {
  draft: Draft
  edit: (change: Edit) => void
  /** Whether a save has been tried. Until then, what is unfinished is no mistake. */
  checked: boolean
}
