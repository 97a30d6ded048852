import { inReadingOrder } from "./text"

export const LOCALES = ["en", "ur"] as const

export type Locale = (typeof LOCALES)[number]

/** Asks the Store API for a language. */
export const LOCALE_HEADER = "x-medusa-locale"

/** Each English message, with its Urdu. */
export type Catalogue = Partial<Record<string, string>>

export const URDU_BASE = "/ur"

/** React Router asks for a page's data at its path and `.data`. */
const URDU_START = /^\/ur(?=[/?#]|\.data\b|$)/

export function localeOf(address: string): Locale {
  return URDU_START.test(address) ? "ur" : "en"
}

/** The same page in a language, by default the current one. */
export function localePath(address: string, wanted = locale()): string {
  const english = address.replace(URDU_START, "").replace(/^[/\\]*/, "/")
  return wanted === "ur" ? URDU_BASE + english.replace(/^\/(?=[?#]|$)/, "") : english
}

let currentCatalogue: () => Catalogue | undefined = () => undefined

/** A page has one language for good, and a server one for each request. English needs no catalogue. */
export function readCatalogueFrom(source: () => Catalogue | undefined): void {
  currentCatalogue = source
}

export function locale(): Locale {
  return currentCatalogue() ? "ur" : "en"
}

export function direction(): "ltr" | "rtl" {
  return currentCatalogue() ? "rtl" : "ltr"
}

/** These read the same in either direction, and a mark would spoil a link. */
const NEEDS_NO_MARKS = /^((Rs\. )?[\d,.]*$|https?:)/

/**
 * An English message in the current language, with each `{name}` filled in. It also takes a text that
 * was made elsewhere, such as a server's refusal, and leaves one that it doesn't know as it is.
 */
export function t(message: string, values?: Record<string, string | number>): string {
  const catalogue = currentCatalogue()
  const [words, given = values] = catalogue ? lookUp(catalogue, message) : [message]
  if (!given) return words

  // A browser takes a line's direction from its first letter, even an isolated one.
  const start = catalogue && /^”?\{/.test(words) ? "\u200f" : ""
  return (
    start +
    words.replace(/(#?)\{(\w+)\}/g, (_, sign: string, name: string) => {
      const value = `${sign}${given[name]}`
      return catalogue && !NEEDS_NO_MARKS.test(value)
        ? `\u2068${inReadingOrder(value)}\u2069`
        : value
    })
  )
}

let patterns: [RegExp, string][] | undefined

/** In a message, `{0}` stands for any one word or amount of a text that was made elsewhere. */
function lookUp(catalogue: Catalogue, text: string): [string, Record<string, string>?] {
  const exact = catalogue[text]
  if (typeof exact === "string") return [exact]

  patterns ??= Object.entries(catalogue).flatMap(([message, words = ""]): [RegExp, string][] => {
    const pattern = message.replace(/[.()?+]/g, "\\$&").replace(/\{\d\}/g, "(Rs\\. [\\d,]+|\\S+)")
    return message.includes("{0}") ? [[new RegExp(`^${pattern}$`), words]] : []
  })
  for (const [pattern, words] of patterns) {
    const found = pattern.exec(text)
    if (found) return [words, Object.fromEntries(found.slice(1).entries())]
  }
  return [text]
}
