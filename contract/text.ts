/** Trimmed, with one kind of line ending, and without what PostgreSQL can't store. */
export function cleanText(typed: string): string {
  return typed
    .toWellFormed()
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .trim()
}

/** Also without line breaks, doubled spaces, and the unseen marks that come with pasted text. */
export function oneLine(typed: string): string {
  return cleanText(typed.replace(/[\p{Bidi_Control}\u200b]/gu, "")).replace(/\s+/g, " ")
}

/** What is copied from a chat app or a contact list comes wrapped in direction marks. */
export function withoutMarks(typed: string): string {
  return typed.replace(/[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, "")
}

export function visible(typed: string): string {
  return withoutMarks(typed).trim()
}
