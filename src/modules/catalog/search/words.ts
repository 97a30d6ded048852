/** Spellings that mean one thing, applied to products and to what shoppers type alike. */
const SPELLINGS: [RegExp, string][] = [
  [/\b(\d{1,2}) ?(?:gb)? ?[/+] ?(\d{2,3}) ?(?:gb)?\b/g, " $1gb $2gb "],
  [/\b(\d{1,2}) ?(?:gb)? ?[/+] ?([12]) ?tb\b/g, " $1gb $2tb "],
  [/(?<=[\p{L}\d])\+/gu, " plus "],
  [/\b(?:type|usb)[ -]?c\b/g, " usbc "],
  [/\bi[ -]phone/g, "iphone"],
  [/\b(\d+) ?(?:gb)? ram\b/g, " $1gb "],
]

/**
 * Letters and digits part, so `iphone15` and `iPhone 15` are the same two words. A capacity and a
 * network stay whole, so that the 12 of `12GB` and the 5 of `5G` are never taken for a model.
 */
const WORD = /\d+ ?[gt]b\b|(?<!\d)[45]g\b|\d+|[\p{L}\p{M}]+/gu

export function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    // Both sets of Urdu digits start at a multiple of 16.
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
  const spelled = SPELLINGS.reduce((all, [from, to]) => all.replace(from, to), plain)
  return (spelled.match(WORD) ?? []).map((word) => word.replace(" ", ""))
}

export function hasDigit(word: string): boolean {
  return /\d/.test(word)
}
