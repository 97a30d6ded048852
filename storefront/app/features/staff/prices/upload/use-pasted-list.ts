import { useTabDraft, type TabDraft } from "../../use-tab-draft"

interface PastedList {
  text: string
  /** The preview that was made of the text. Applying that one empties the box. */
  sheet_id: string | null
}

export function usePastedList(): TabDraft<PastedList> {
  return useTabDraft<PastedList>("pasted-list", { text: "", sheet_id: null })
}
