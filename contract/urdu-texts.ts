/** One of the owner's own texts. Its Urdu shows wherever the original would, until the original is changed. */
export interface UrduText {
  /** Where shoppers see it, such as `Slide` or a product's name. */
  place: string
  original: string
  urdu: string | null
}

/** The body of `POST /admin/urdu-texts`. An empty `urdu` removes it. */
export type UrduTextInput = Pick<UrduText, "original" | "urdu">

export const MAX_TEXT_LENGTH = 10_000
