/** Trimmed, with one kind of line ending, and without what PostgreSQL can't store. */
export function cleanText(typed: string): string {
  return typed
    .replace(/\p{Surrogate}/gu, "\uFFFD")
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .trim()
}

/** Also without line breaks, doubled spaces, and the unseen marks that come with pasted text. */
export function oneLine(typed: string): string {
  return cleanText(typed.replace(/[\p{Bidi_Control}\u200b]/gu, "")).replace(/\s+/g, " ")
}

/** What is copied from a chat app or a contact list comes wrapped in direction marks. */
function withoutMarks(typed: string): string {
  return typed.replace(/[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, "")
}

export function visible(typed: string): string {
  return withoutMarks(typed).trim()
}

/** With Urdu digits as 0 to 9. Both sets of them start at a multiple of 16. */
export function latinDigits(text: string): string {
  return text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
}

/** Typed or pasted text with Latin digits, and without the marks that can't be seen. */
export function plainDigits(typed: string): string {
  return latinDigits(withoutMarks(typed.normalize("NFKC")))
}
