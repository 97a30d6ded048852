import { distance } from "fastest-levenshtein"
import { hasDigit } from "./words"

/** Known words that a typed one may stand for, each with how sure that is, up to 1. */
export type Readings = Map<string, number>

const COMPLETED = 0.6
const CORRECTED = 0.5

/** `known` are the words without digits. */
export function readingsOf(typed: string, known: string[], stillTyping: boolean): Readings {
  // A number is read only as itself: the A15 is not a slip for the A16.
  if (hasDigit(typed)) return new Map([[typed, 1]])
  const completable = stillTyping || typed.length >= 3
  const readings: Readings = new Map()
  for (const word of known) {
    if (word === typed) readings.set(word, 1)
    else if (completable && word.startsWith(typed)) readings.set(word, COMPLETED)
  }
  if (readings.size > 0) return readings
  return new Map(known.filter((word) => isSlipFor(typed, word)).map((word) => [word, CORRECTED]))
}

function isSlipFor(typed: string, word: string): boolean {
  if (Math.max(typed.length, word.length) < 4 || typed.length < 3) return false
  const edits = distance(typed, word)
  const swapped = edits === 2 && [...typed].sort().join() === [...word].sort().join()
  return swapped || edits <= (word.length >= 7 && typed.length >= 6 ? 2 : 1)
}
