import { MAX_SEARCH_LENGTH } from "./limits"
import { plainDigits } from "./text"

/**
 * What to search the desk for. A pasted message comes down to its link's token, else its `#number`,
 * else the phone number in it. A term comes back unchanged, so both sides can apply this.
 */
export function searchTermOf(pasted: string): string {
  const text = plainDigits(pasted).trim()
  const token = /\/orders\/([a-f\d]{32})/i.exec(text)?.[1]
  // Not the # of "House #12", in an address or a note.
  const number = [...text.matchAll(/(?:\border|آرڈر)\s?(#\d+)/gi)].pop()?.[1]
  const phone = /(?:\bPhone|فون): ?(\+?\d[\d -]+)/.exec(text)?.[1]
  const term = token?.toLowerCase() ?? number ?? phone ?? text.replace(/\s+/g, " ")
  return [...term].slice(0, MAX_SEARCH_LENGTH).join("").trim()
}
