import { plainDigits } from "#contract/digits"
import { oneLine } from "#contract/text"
import { withRecent } from "./recent"

export const plain = withRecent((typed) => oneLine(plainDigits(typed.replace(/[™®]/g, ""))))

/** Equal for names that differ only in case, spacing, or punctuation that means nothing. */
export const keyOf = withRecent((name): string =>
  plain(name)
    .toLowerCase()
    .replaceAll("+", "plus")
    .replaceAll("&", "and")
    .replace(/(?!(?<=\d)\.\d)[^\p{L}\p{M}\p{N}]|\ufe0f/gu, ""),
)

/** Without the dashes, commas and brackets that are left where a part was taken out. */
export const trimEdges = withRecent((name) =>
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
