import { oneLine, plainDigits } from "#contract/text"

const MOST_KEPT = 2000

/** Keeps a function's latest answers. A row's readings, and the rows near it, repeat their words. */
export function memoize<Answer>(work: (words: string) => Answer): (words: string) => Answer {
  // Starting afresh is several times as fast as keeping the answers in the order of their use.
  const recent = new Map<string, Answer>()
  return (words) => {
    if (recent.size > MOST_KEPT) recent.clear()
    if (!recent.has(words)) recent.set(words, work(words))
    return recent.get(words) as Answer
  }
}

export const plain = memoize((typed) => oneLine(plainDigits(typed.replace(/[™®]/g, ""))))

/** Equal for names that differ only in case, spacing, or punctuation that means nothing. */
export const keyOf = memoize((name): string =>
  plain(name)
    .toLowerCase()
    .replaceAll("+", "plus")
    .replaceAll("&", "and")
    .replace(/(?!(?<=\d)\.\d)[^\p{L}\p{M}\p{N}]|\ufe0f/gu, ""),
)

/** Without the dashes, commas and brackets that are left where a part was taken out. */
export const trimEdges = memoize((name) =>
  name
    .replace(/[([][\s,/-]*[)\]]/g, " ")
    .replace(/\s+/g, " ")
    .replace(/^[\s,)\]:|/–—-]+|[\s,([:|/–—-]+$/g, ""),
)

/** Finds any of the patterns as whole words. `\b` would not do, since it knows no Urdu letters. */
export function phrase(...patterns: string[]): RegExp {
  return new RegExp(String.raw`(?<![\p{L}\p{M}])(?:${patterns.join("|")})(?![\p{L}\p{M}])`, "giu")
}

/** Unlike `test`, it keeps no place in a pattern that finds every match. */
export function has(text: string, pattern: RegExp): boolean {
  return text.search(pattern) >= 0
}
