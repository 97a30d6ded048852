import { addColor } from "./colors"
import { folded, type Draft } from "./draft"
import { addOption, valuesIn } from "./options"

export function setPending(draft: Draft, change: Partial<Draft["pending"]>): Draft {
  return { ...draft, pending: { ...draft.pending, ...change } }
}

export function addPendingColor(draft: Draft): Draft {
  return setPending(addColor(draft, draft.pending.color), { color: "" })
}

export function addPendingOption(draft: Draft): Draft {
  const { option, values } = draft.pending
  if (!folded(option)) return draft
  return setPending(addOption(draft, option, valuesIn(values)), { option: "", values: "" })
}
