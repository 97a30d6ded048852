import { useDraft, type Draft } from "../../use-draft"

interface PastedList {
  text: string
  /** The preview that was made of the text. Applying that one empties the box. */
  sheet_id: string | null
}

export function usePastedList(): Draft<PastedList> {
  return useDraft<PastedList>("pasted-list", { text: "", sheet_id: null })
}
