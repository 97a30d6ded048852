import { parseRupees } from "#contract/money"
import { cutsIn } from "../words/configuration"
import { plain, trimEdges } from "../words/key"

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"

/** What a chat puts around a list's words, and the numbers in it that are no prices. */
const NOISE = [
  // WhatsApp's own start of a copied message, in both of its forms.
  /^\[[^\]]*\d:\d\d[^\]]*\] [^:]*:|^[\d/.]+, \d+:\d\d(?: ?[ap]m)? - [^:]*:/gi,
  /~[^~]+~/g,
  /[\d#]\ufe0f?\u20e3|\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\ufe0f/gu,
  /[*_`~•●▪◦·→>]/g,
  /^[^\p{L}\d]*(?:\d{1,3}(?:[.:] |[.)](?=\p{L})|\) | ?- (?=\p{L})))?/gu,
  /https?:\/\/\S+|(?<!\d)(?:\+?92|0) ?3\d\d[ -]?\d{3}[ -]?\d{4}\b/g,
  /\b\d{1,2}([/.-])\d{1,2}\1(?:20)?\d\d\b/g,
  new RegExp(
    `\\b(?:\\d{1,2}(?:st|nd|rd|th)?[ -]${MONTH}|${MONTH} \\d{1,2})\\b(?:[, -]+20\\d\\d\\b)?`,
    "gi",
  ),
  new RegExp(`\\b${MONTH},? 20\\d\\d\\b`, "gi"),
]

const AMOUNT =
  /(?<![\p{L}\d/+]|\d[.,])((?:(?:rs|pkr)\.? ?)?\d(?:[\d,]*\d)?(?:\.\d+)?(?: ?(?:k|lacs?|lakhs?))?(?: ?\/[-=]?)?(?: ?(?:rs|pkr)\.?)?)(?![\p{L}\d+])/giu

/** Less than this, a bare number is part of a name. */
const LEAST_BARE_PRICE = 100

export function withoutNoise(line: string): string {
  return NOISE.reduce((text, noise) => text.replace(noise, " ").trim(), plain(line)).replace(
    /\s+/g,
    " ",
  )
}

/** The last amount that can be a price, and the words around it. */
export function splitPrice(line: string): { name: string; price?: string } {
  const found = [...line.matchAll(AMOUNT)].findLast(({ 0: amount, index }) => {
    const isMarked = /[^\d]/.test(amount) || /[@=] ?$/.test(line.slice(0, index))
    if (isMarked) return true
    const isStorage = cutsIn(line.slice(0, index + amount.length)).some(({ after }) => !after)
    return (parseRupees(amount) ?? 0) >= LEAST_BARE_PRICE && !isStorage
  })
  if (!found) return { name: line }
  const before = line.slice(0, found.index).replace(/(?:[\s@=:.–—-]|\b(?:price|rate)\b)+$/i, "")
  const after = line
    .slice(found.index + found[0].length)
    .replace(/\b(?:only|each|final)\b|\./gi, "")
  return { name: trimEdges(`${before} ${after}`), price: found[0] }
}
