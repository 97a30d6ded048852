import { isStandard, type CategoryHandle, type TaxonomyEntry } from "#contract/taxonomy"
import { has, keyOf, phrase } from "./text"

export const PHONES: CategoryHandle = "phone"

/** What lists call the goods of each standard category. */
const GOODS: Partial<Record<CategoryHandle, RegExp>> = {
  cover: phrase(
    "(?:back )?covers?|cases?|casings?|pouch(?:es)?|(?:screen |glass )?protectors?",
    "(?:tempered )?glass(?:es)?|کورز?|کیسز?|گلاس|پروٹیکٹرز?",
  ),
  charger: phrase("chargers?|adapt[eo]rs?|(?:data )?cables?|charging(?: pads?)?|چارجرز?|کیبلز?"),
  headphone: phrase(
    "(?:head|ear) ?phones?|(?:ear ?|air ?)?[bp](?:ud|od)s|hands?[ -]?frees?|headsets?|neck ?bands?",
    "audio|ہینڈز? ?فری|ہیڈ ?فونز?|ایئر ?بڈز",
  ),
  gadget: phrase(
    "gadgets?|(?:smart ?)?watch(?:es)?|smart ?bands?|wearables?|power ?banks?|speakers?",
    "tablets?|ipads?|laptops?|macbooks?|گھڑی(?:اں)?|پاور ?بینک|اسپیکرز?",
  ),
  other: phrase("mystery box(?:es)?"),
}

const ACCESSORIES = phrase(
  "access?or(?:y|ies)|eco(?:system)?|a?iot|misc(?:ellaneous)?|ایکسیسریز|اسیسریز|لوازمات",
)
const PHONE_WORD = "(?:smart ?|cell ?|mobile )?phones?|mobiles?|handsets?|موبائلز?|فونز?"
const PHONE_WORDS = phrase(PHONE_WORD)
const PHONES_AND_MORE = phrase(String.raw`(?:${PHONE_WORD}) ?(?:[&,/+|]|and|aur|اور) ?\p{L}+`)

/** By its name or its handle, in the singular or the plural. */
export function categoryCalled(
  typed: string | undefined,
  all: TaxonomyEntry[],
): TaxonomyEntry | undefined {
  const singular = (name = ""): string => keyOf(name).replace(/s$/, "")
  return all.find(({ name, handle }) => [name, handle].map(singular).includes(singular(typed)))
}

export class Categories {
  readonly #patterns: [RegExp, string[]][]

  constructor(readonly all: TaxonomyEntry[]) {
    const escaped = (name: string): string =>
      name.replace(/s$/i, "").replace(/[^\p{L}\p{M}\d]/gu, ".")
    const others = all.filter(({ handle }) => handle !== PHONES)
    const byName = (standard: boolean): [RegExp, string[]][] =>
      others
        .filter(({ handle }) => isStandard("category", handle) === standard)
        .map(({ handle, name }) => [phrase(`${escaped(name)}s?`), [handle]])
    // A shop's own "Tablets" wins over the tablets among the gadgets.
    this.#patterns = [
      [ACCESSORIES, others.map(({ handle }) => handle)],
      ...byName(false),
      ...Object.entries(GOODS).map(([handle, words]): [RegExp, string[]] => [words, [handle]]),
      ...byName(true),
    ]
  }

  /** The handles that the text names. "Mobile covers" names one, and "Mobiles & covers" two. */
  take(text: string): { categories: string[]; rest: string } {
    const found = new Set<string>()
    const left = this.#patterns.reduce(
      (rest, [pattern, handles]) =>
        rest.replace(pattern, () => (handles.forEach((each) => found.add(each)), " ")),
      text,
    )
    const rest = left.replace(PHONE_WORDS, " ")
    const hasPhones = rest !== left && (found.size === 0 || has(text, PHONES_AND_MORE))
    return { categories: [...found, ...(hasPhones ? [PHONES] : [])], rest }
  }

  /** Those that a product's own name gives, as "Clear Case" does. */
  inName(name: string): string[] {
    return this.take(name).categories.filter((handle) => handle !== PHONES)
  }

  nameOf(handles: string[]): string {
    if (handles.length > 2) return "Accessories"
    return handles
      .map((each) => this.all.find(({ handle }) => handle === each)?.name ?? each)
      .join(", ")
  }
}
