import { CONDITION_LABELS, PTA_LABELS, type Condition, type PtaStatus } from "#contract/product"
import { has, keyOf, memoize, phrase, trimEdges } from "./text"

/** What makes one phone worth far less than another of the same name. */
export interface Facts {
  pta_status?: PtaStatus | null
  condition?: Condition | null
}

export const FACTS = ["pta_status", "condition"] as const

export const PTA = String.raw`(?:p\.? ?t\.? ?a\.?|پی ?ٹی ?اے)`
const APPROVED = "(?:app?roved?|registered|verified|اپرووڈ|اپروو|منظور(?: ?شدہ)?)"
const NOT = "(?:no[nt]?|without|w/o|un|bina|ba?gh?[ae]i?r|نان|نون|بغیر|غیر)"
const NOT_AFTER = "(?:nahi+n?|nhi|k[ae]y? ba?gh?[ae]i?r|کے بغیر|نہیں|blocked)"
const GAP = String.raw`[\s_./-]*`

/** "New rates" and "purana rate" say nothing of a phone. */
const NOT_OF_PRICES = String.raw`(?!\s*(?:rate|pric|list|arrival|stock|update|model|year|colou?r|launch|maal|saal|qe+mat|ریٹ|قیمت|لسٹ|سال|مال|اسٹاک))`

const PHRASES: [RegExp, Facts][] = [
  [
    phrase(
      `(?:${NOT}|n)${GAP}${PTA}(?:${GAP}${APPROVED})?`,
      `(?:${PTA}${GAP})?${NOT}${GAP}${APPROVED}`,
      String.raw`(?<=\d ?(?:[gt]b)? )non(?=\W*$)`,
      String.raw`${PTA}(?:${GAP}${APPROVED})?(?: status)?[\s:=(-]*(?:${NOT_AFTER}|no[nt]?(?=\W*$))`,
    ),
    { pta_status: "not_approved" },
  ],
  [
    phrase(`(?:official )?${PTA}(?:${GAP}${APPROVED})?(?:[: ]+yes)?`, APPROVED),
    { pta_status: "approved" },
  ],
  [
    phrase(
      String.raw`used|(?:second|2nd)[\s-]*hand|pre[\s-]*(?:owned|loved)|(?:like|almost|as) new`,
      "iste?[ae]?maa?l(?: shuda)?|یوزڈ|استعمال ?شدہ|سیکنڈ ?ہینڈ",
      `(?:puran[aei]y?|پران[اےی])${NOT_OF_PRICES}`,
    ),
    { condition: "used" },
  ],
  [phrase("refurb(?:ished)?|renewed|ری ?فربشڈ"), { condition: "refurbished" }],
  [
    phrase(
      String.raw`open(?:ed)?[\s_-]*box|box[\s-]*open(?:ed)?`,
      "dab+[ae] khul[ae]|khul[ae] dab+[ae]|اوپن ?باکس|باکس ?اوپن|ڈبہ کھلا",
    ),
    { condition: "open_box" },
  ],
  [
    phrase(
      String.raw`brand[\s-]*new|(?:box|pin|seal|dab+a)[\s-]*pack(?:ed)?|sealed|(?:ڈبہ|باکس|پن) ?پیک`,
      `(?:new|nay[ae]|نیا|نئے|نیو)${NOT_OF_PRICES}`,
    ),
    { condition: "new" },
  ],
]

/** Sellers add these to "non-PTA" or "used". Alone, they only suggest it. */
const COMPANIONS = {
  pta_status: phrase(
    String.raw`factory[\s-]*unlock(?:ed)?|unlock(?:ed)?|f\.?u|فیکٹری ان ?لاک`,
    String.raw`(?:\d+ months? )?sim (?:time|working)(?: available)?`,
    "dubai|uk|usa|hk|ll/?a|import(?:ed)?|دبئی",
  ),
  condition: phrase(
    String.raw`(?:condition:? )?(?<![\d/.])(?:10|[7-9](?:\.\d)?) ?(?:/|by) ?(?:10|(?<=10/)[7-9](?:\.\d)?)(?![\d/])(?: condition)?`,
    String.raw`(?:bh|(?:battery )?health)(?:\W*\d{2,3}[+%]*)?|\d{2,3} ?%\+? (?:bh|(?:battery )?health)`,
    String.raw`lots?|water[\s-]*pack|kits?(?: only)?|only kit|scratch ?less|(?:mint|lush|neat) condition`,
    String.raw`(?:\d+ (?:days?|din) )?check(?:ing)? warranty|with box|complete box`,
  ),
}

/** Words that make a phone cheaper in a way that the shop has no field for. */
const WARNINGS = phrase(
  String.raw`j\.?v|cpid|patch(?:ed)?|(?:sim|carrier|network)?[\s-]*lock(?:ed)?|bypass(?:ed)?|mdm|icloud|gevey`,
  String.raw`smuggled|international (?:version|warranty|stock|model)|grade|repack(?:ed)?|(?<!smart |watch |non[ -]?)activ(?:e|ated)(?! smart)`,
  "(?:master )?copy|replica|clone|dummy|demo|faulty|damaged|repaired|کاپی",
  `${PTA} ?(?:tax|duty)|(?:tax|duty) (?:unpaid|not paid)`,
  "(?:no|without|bina|ba?gh?air) (?:warranty|box)",
)

export interface Taken {
  facts: Facts
  rest: string
  /** The text says two things, as in "PTA and non-PTA". */
  isMixed?: boolean
}

const ANY_FACT = new RegExp(PHRASES.map(([{ source }]) => source).join("|"), "iu")

export const takeFacts = memoize((text): Taken => {
  const taken: Taken = { facts: {}, rest: text }
  if (!statesFacts(text)) return taken
  for (const [pattern, fact] of PHRASES) {
    if (!has(taken.rest, pattern)) continue
    if (FACTS.some((each) => fact[each] && taken.facts[each])) taken.isMixed = true
    taken.facts = { ...fact, ...taken.facts }
    taken.rest = trimEdges(taken.rest.replace(pattern, " "))
  }
  return taken
})

export function statesFacts(text: string): boolean {
  return ANY_FACT.test(text)
}

/** Without "10/10" where the phones are known to be used, and the like. */
export function withoutCompanions(text: string, facts: Facts): string {
  return FACTS.reduce(
    (rest, fact) => (lowersValue(facts[fact]) ? rest.replace(COMPANIONS[fact], " ") : rest),
    text,
  )
}

/** The words that hint at a cheaper phone without saying which kind it is. */
export function takeWarnings(text: string): { warnings: string[]; rest: string } {
  const warnings: string[] = []
  const rest = [...Object.values(COMPANIONS), WARNINGS].reduce(
    (left, pattern) => left.replace(pattern, (words) => (warnings.push(words.trim()), " ")),
    text,
  )
  return { warnings, rest }
}

export function isYes(cell = ""): boolean {
  return /^(?:y|yes|true|1|haa?n|ji|ہاں|جی)$/.test(keyOf(cell)) || /^[✓✔✅☑√]\ufe0f?$/u.test(cell)
}

export function isNo(cell = ""): boolean {
  return (
    /^(?:n|no|non|false|0|x|nahi+n?|نہیں)$/.test(keyOf(cell)) || /^[✗✘✖❌×🚫]\ufe0f?$/u.test(cell)
  )
}

/** Whether a seller has to say so. A phone is taken to be new and approved unless they do. */
export function lowersValue(fact: PtaStatus | Condition | null | undefined): boolean {
  return Boolean(fact) && fact !== "approved" && fact !== "new"
}

export function hasLowerValue(facts: Facts): boolean {
  return FACTS.some((fact) => lowersValue(facts[fact]))
}

export function labelOf({ pta_status, condition }: Facts): string {
  const labels = [pta_status && PTA_LABELS[pta_status], condition && CONDITION_LABELS[condition]]
  return labels.filter(Boolean).join(" ")
}

/** Without what goes without saying. */
export function lowerValueLabel(facts: Facts): string {
  const lesser = FACTS.filter((fact) => lowersValue(facts[fact]))
  return labelOf(Object.fromEntries(lesser.map((fact) => [fact, facts[fact]])))
}
