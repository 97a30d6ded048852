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
