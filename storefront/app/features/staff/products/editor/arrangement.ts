import type { Work } from "./stored-work"

export type Arrangement = "simple" | "phone" | "used" | "prices" | "full"

/** Which of the form's sections are on show. */
export function arrangementOf({ layout, draft }: Work): Arrangement {
  if (layout !== "short" && layout !== "used") return layout
  if (draft.category === "phone") return layout === "used" ? "used" : "phone"
  // What was typed for a phone must stay in sight when it turns out to be something else.
  return layout === "used" || draft.options.length + draft.colors.length > 0 ? "full" : "simple"
}
