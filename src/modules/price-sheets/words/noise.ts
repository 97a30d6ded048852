import { PTA } from "./facts"
import { plain } from "./key"

const MONTH = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?`
const CROSS = String.raw`[❌✖✗✘🚫⛔❎]\ufe0f?`

/** As a chat marks it, and as the reader of workbooks does. */
export const STRUCK_OUT = /~[^~\s](?:[^~]*[^~\s])?~/g

export const PHONE_NUMBER =
  /(?<!\d)(?:\+?92|0)[ -]?(?:3\d\d[ -]?\d{3}[ -]?\d{4}|\d{2,3}-\d{7,8})\b/g

/** Pictures that say something, and the words that stand for them. */
const SIGNS: [RegExp, string][] = [
  [new RegExp(`${CROSS}[ *]?(?=${PTA})|(?<=${PTA}[ *]?)${CROSS}`, "giu"), " crossed "],
  [/[$€£¥]/g, " foreign currency "],
  [/🇵🇰/gu, " "],
  [/\p{Regional_Indicator}{2}/gu, " imported "],
  [/[⬇🔻🔽📉▼↓]\ufe0f? ?(?=\d)/gu, " -"],
  [/[⬆🔺🔼📈▲↑]\ufe0f? ?(?=\d)/gu, " +"],
]

/** What a chat puts around a list's words, and the numbers in it that are no prices. */
const NOISE = [
  // WhatsApp's own start of a copied message, in both of its forms.
  /^\[[^\]]*\d:\d\d[^\]]*\] [^:]*:|^[\d/.]+, \d+:\d\d(?: ?[ap]m)? - [^:]*:/gi,
  STRUCK_OUT,
  /[\d#]\ufe0f?\u20e3|\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\ufe0f/gu,
  /[*_`~•●▪◦·>✓✗✘★☆\u2190-\u21ff\u2500-\u25ff\u2794-\u27be﷽]/g,
  // A bullet or a row's number. The 13 of "13: 128GB" is a model.
  /^[^\p{L}\d(]*(?:\(?(?!1\d\W+(?:pro|plus|\d+ ?gb|128|256|512))\d{1,3}(?:[.:] |[.)](?=\p{L})|\) | ?- (?=\p{L})))?/giu,
  /https?:\/\/\S+|www\.\S+|\S+@\p{L}\S+\.\p{L}+/gu,
  PHONE_NUMBER,
  /\b\d{1,2}([/.-])\d{1,2}\1(?:20)?\d\d\b|\b20\d\d-\d\d-\d\d\b/g,
  new RegExp(
    `\\b(?:\\d{1,2}(?:st|nd|rd|th)?[ -]${MONTH}|${MONTH} \\d{1,2})\\b(?:[, -]+20\\d\\d\\b)?`,
    "gi",
  ),
  new RegExp(`\\b${MONTH},? 20\\d\\d\\b`, "gi"),
]

export function withoutNoise(line: string): string {
  const worded = SIGNS.reduce((text, [sign, words]) => text.replace(sign, words), plain(line))
  return NOISE.reduce((text, noise) => text.replace(noise, " ").trim(), worded).replace(/\s+/g, " ")
}
