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

const URDU_LETTERS = /[ء-يٹ-ۓ]/g
/** Words and numbers in Latin characters that stand together, as in `0300 1234567` or `12-B`. */
const LATIN_RUN = /\+?\w+(?:[ ./:-]\w+)*/g

/**
 * Among Urdu words, the parts of a number swap places, and a line that begins with an English word
 * runs the wrong way. This adds the unseen marks that keep both as they were typed.
 */
export function inReadingOrder(text: string): string {
  return text.replace(/.+/g, (line) => {
    const urdu = line.match(URDU_LETTERS)?.length
    if (!urdu || urdu < (line.match(/[a-z]/gi)?.length ?? 0) || line.includes("://")) return line
    const marked = line.replace(LATIN_RUN, (run) =>
      /^(\+|\d+[^\d])/.test(run) ? `\u200e${run}` : run,
    )
    return /^\P{L}*?[a-z\u200e]/iu.test(marked) ? `\u200f${marked}` : marked
  })
}
